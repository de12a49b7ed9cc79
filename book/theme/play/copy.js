// Storage belongs to the host, which may have other copies of the book. So the
// names that this one stores under end in its path.

"use strict";

window.siteCopy = `:${new URL("..", location.href).pathname}`;
