<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spaced" tilewidth="8" tileheight="8" spacing="1" margin="2" tilecount="2" columns="2">
 <image source="spaced.png" trans="d1484a" width="21" height="12"/>
</tileset>
