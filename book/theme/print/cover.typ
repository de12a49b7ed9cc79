// The cover: a guard, his cone, and someone in the shadow of a crate.

#let book = json("book.json")
#let night = rgb("#161b26")
#let gold = rgb("#ffc857")

#page(width: 178mm, height: 254mm, margin: 0mm, fill: night, header: none, footer: none, {
  let at(x, y, shape) = place(dx: x * 1mm, dy: y * 1mm, shape)
  let shape(fill, ..points) = place(polygon(fill: fill, ..points.pos().map(it => it.map(n => n * 1mm))))
  shape(gold, (30, 170), (178, 112), (178, 228))
  shape(night, (98, 172), (179, 174.4), (179, 222.6), (98, 194))
  at(98, 172, square(size: 22mm, radius: 1.5mm, fill: rgb("#99551c"), stroke: 2pt + night))
  at(19, 159, circle(radius: 11mm, fill: rgb("#e8574f"), stroke: 2pt + night))
  at(130, 181, circle(radius: 9mm, fill: rgb("#78c8ff")))
  set text(fill: white, lang: book.lang, hyphenate: false)
  set par(justify: false)
  at(19, 34, block(width: 145mm, {
    text(size: 44pt, weight: "bold", book.title)
    v(4mm)
    text(size: 17pt, fill: gold, book.description)
  }))
  at(19, 234, text(size: 10pt, book.site))
})
