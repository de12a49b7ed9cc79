// Sets the PDF from the XHTML that xtask/src/tools/print/ has written.

#let book = json("book.json")
#let grey = rgb("#586174")
#let blue = rgb("#1565c0")
#let pens = (
  red: "#c22f25", blue: "#1565c0", yellow: "#8f6a00", green: "#18773d",
  brown: "#99551c", pink: "#b52a7c", teal: "#00756e", grey: "#586174",
)

#set document(title: book.title, description: book.description)
#set text(lang: book.lang, size: 10.5pt)
#set par(justify: true)
#set list(indent: 1em)
#set enum(indent: 1em)
#set table(stroke: (x: none, y: 0.4pt + luma(190)), inset: 4pt, align: left)
#show table: set text(size: 9pt)
#show table: set par(justify: false)
#show table.cell.where(y: 0): strong
#show raw.where(block: false): set text(size: 1.02em)
#show raw.where(block: true): set text(size: 7.3pt)
#show raw.where(block: true): set par(justify: false)
#show raw.where(block: true): block.with(width: 100%, inset: 6pt, radius: 3pt, fill: rgb("#f4f5f8"), above: 0.6em)
#show heading: set par(justify: false)
#show heading: set block(above: 1.6em, below: 0.9em)
#show heading.where(level: 1): it => page(header: none, footer: none, align(horizon, text(32pt, it.body)))
#show heading.where(level: 1).or(heading.where(level: 2)): set text(hyphenate: false)
#show heading.where(level: 2): set text(22pt)
#show heading.where(level: 3): set text(13pt)

#include "cover.typ"

#let running-head = context {
  let chapters = query(<chapter>).filter(it => it.location().page() <= here().page())
  if chapters != () and chapters.last().location().page() < here().page() {
    align(if calc.even(here().page()) { left } else { right }, text(9pt, grey, chapters.last().value))
  }
}
#set page(width: 178mm, height: 254mm, margin: (inside: 23mm, outside: 19mm, y: 22mm), numbering: "1", header: running-head)

#let elements(node) = node.children.filter(it => type(it) == dictionary and it.tag != "")
#let plain(node) = if type(node) == str { node } else { node.children.map(plain).sum(default: "") }

// `page.xhtml#id` is labelled `page#id`, and the top of that page `page`.
#let reference(href, words) = {
  if href.contains("://") { return link(href, text(blue, words)) }
  let target = label(href.replace(".xhtml", ""))
  link(target, words + context text(0.8em, grey, "\u{a0}(p.\u{a0}" + str(locate(target).page()) + ")"))
}

#let picture(node, set-inside) = {
  let (img, caption) = elements(node)
  let source = img.attrs.src
  block(breakable: false, above: 1.2em, below: 1.2em, width: 100%, {
    align(center, layout(room => {
      let sized(..size) = box(clip: true, image(source, alt: img.attrs.alt, ..size))
      let wide = sized(width: 88% * room.width)
      if measure(wide).height < 85mm { wide } else { sized(height: 85mm) }
    }))
    set text(9pt)
    set par(justify: false, spacing: 0.6em)
    pad(x: 6%, set-inside(caption))
  })
}

#let set-node(node, chapter) = {
  if type(node) == str { return node.replace(regex("[ \n]+"), " ") }
  let (tag, attrs) = (node.tag, node.attrs)
  let class = attrs.at("class", default: "")
  let set-inside(parent) = parent.children.map(it => set-node(it, chapter)).join()
  let inside() = [#set-inside(node)]
  let blocks(parent) = elements(parent).map(it => set-node(it, chapter)).join()
  let anchor = if "id" in attrs [#metadata(none)#label(chapter.name + "#" + attrs.id)]

  if tag == "h1" {
    let number = if chapter.part != none [#chapter.part.at(1). ]
    pagebreak(weak: true)
    [#metadata(chapter.title)<chapter>#metadata(none)#label(chapter.name)#anchor]
    heading(level: 2, number + inside())
  } else if tag in ("h2", "h3", "h4") {
    heading(level: int(tag.last()) + 1, outlined: false, bookmarked: true, inside())
    block(sticky: true, spacing: 0pt, anchor)
  } else if class == "source" {
    block(sticky: true, below: 0pt, text(7pt, grey, raw(plain(node))))
  } else if class == "lead" or (tag == "p" and plain(node).ends-with(":")) {
    block(sticky: true, anchor + inside())
  } else if class == "pointer" {
    align(right, emph(inside()))
  } else if class == "address" {
    par(text(7.5pt, grey, inside()))
  } else if tag == "p" {
    if node.children != () { parbreak() + inside() + parbreak() }
  } else if tag == "pre" {
    let code = elements(node).first()
    let lang = code.attrs.at("class", default: "").trim("language-", at: start)
    let lines = plain(code).trim("\n", at: end)
    block(breakable: lines.split("\n").len() > 16, above: 0.6em, raw(lines, block: true, lang: lang))
  } else if tag == "table" {
    let rows = elements(node).map(elements).flatten()
    let cells = rows.map(row => elements(row).map(cell => [#set-inside(cell)]))
    table(columns: cells.first().len(), table.header(..cells.first()), ..cells.slice(1).flatten())
  } else if tag in ("ul", "ol") {
    let items = elements(node).map(it => [#set-inside(it)])
    if tag == "ul" { list(..items) } else { enum(start: int(attrs.at("start", default: "1")), ..items) }
  } else if tag == "blockquote" {
    block(width: 100%, inset: (left: 9pt, y: 3pt), stroke: (left: 2pt + rgb("#d9a62e")), blocks(node))
  } else if tag == "figure" {
    picture(node, blocks)
  } else if tag == "a" {
    reference(attrs.href, inside())
  } else if tag == "code" {
    raw(plain(node))
  } else if tag == "kbd" {
    box(stroke: 0.4pt + grey, radius: 2pt, inset: (x: 2pt), outset: (y: 2pt), text(0.85em, inside()))
  } else if tag in ("b", "strong") {
    strong(if class in pens { text(rgb(pens.at(class)), inside()) } else { inside() })
  } else if tag in ("i", "em") {
    emph(inside())
  } else if tag == "span" {
    text(lang: attrs.at("lang", default: book.lang), inside())
  } else if tag == "body" {
    blocks(node)
  } else if tag != "" {
    panic("book.typ cannot set <" + tag + ">, in " + chapter.name)
  }
}

#block(below: 1.5em, text(22pt, strong(book.contents)))
#show outline.entry.where(level: 1): it => block(above: 1.3em, strong(it))
#let first-at-the-back = book.chapters.slice(1).find(it => it.part == none).name
#show outline.entry.where(level: 2): it => context {
  if it.element.location().page() == locate(label(first-at-the-back)).page() { v(1em) }
  it
}
#outline(title: none, indent: 0pt)

#for chapter in book.chapters {
  if chapter.part != none and chapter.part.at(1) == 1 { heading(level: 1, chapter.part.first()) }
  set-node(elements(xml(chapter.name + ".xhtml").first()).last(), chapter)
}
