// A 16:9 page for each step: the player's panels in columns, over the narration.
#import "common.typ": *
#set document(title: "fpviz slides")
#set page(width: 960pt, height: 540pt, margin: 20pt)
#set text(font: fonts, size: 15pt, ligatures: false)

#let lit(row) = if "now" in row.mark { rgb(given.highlight) }
#let cells(row) = row.cells.map(cell => {
  if "struck" in row.mark { text(fill: faint, strike(cell.map(run => run.at(0)).join())) } else { rich(cell) }
})

#let rows(panel) = if panel.kind == "chips" {
  set par(leading: 0.4em)
  for row in panel.rows {
    if row.mark == "heading" {
      block(above: 0.7em, below: 0.4em, text(fill: faint, cells(row).join()))
    } else {
      box(fill: lit(row), stroke: 0.5pt + luma(190), radius: 3pt, inset: (x: 4pt, y: 5.5pt), cells(row).join(": "))
      [ ]
    }
  }
} else if panel.kind == "plan" {
  enum(spacing: 1.2em, ..panel.rows.map(row => [*#cells(row).first()* #cells(row).last()]))
} else if panel.kind == "bars" {
  let bar(row) = box(width: 200pt, height: 10pt, {
    place(rect(width: row.bar * 100%, height: 100%, fill: if "struck" in row.mark { luma(210) } else { faint }))
    place(dx: panel.line * 100%, dy: -6pt, line(angle: 90deg, length: 22pt, stroke: (dash: "dashed")))
  })
  table(
    columns: 3,
    stroke: none,
    inset: 6pt,
    fill: (x, y) => lit(panel.rows.at(y)),
    ..panel.rows.map(row => (..cells(row), bar(row))).flatten(),
  )
} else if panel.kind in ("code", "outline") {
  set text(size: 13pt)
  for row in panel.rows {
    let inset = (left: 3pt + row.indent * 0.6em, y: 4pt)
    block(width: 100%, spacing: 0pt, fill: lit(row), inset: inset, cells(row).join())
  }
} else if panel.rows != () {
  let head = if panel.columns == () { 0 } else { 1 }
  table(
    columns: panel.rows.first().cells.len(),
    stroke: (x, y) => (top: if y > 0 { 0.5pt + luma(200) }),
    inset: (x: 5pt, y: 7pt),
    fill: (x, y) => if y >= head { lit(panel.rows.at(y - head)) },
    ..panel.columns.map(name => text(size: 12pt, fill: faint, name)),
    ..panel.rows.map(cells).flatten(),
  )
}

// Rows are set as large as fits their place, and never cut off.
#let fitted(body, most: 1) = layout(size => {
  let height(zoom) = measure(block(width: size.width / zoom, body)).height * zoom
  let zoom = range(12).map(n => most * calc.pow(0.85, n)).find(zoom => height(zoom) <= size.height)
  zoom = if zoom == none { 0.1 } else { zoom }
  place(scale(zoom * 100%, origin: top + left, reflow: true, block(width: size.width / zoom, body)))
})

// A panel with nothing but a note has it under the title.
#let panel(shown) = grid(
  rows: (auto, if shown.at("rows", default: none) == () { 0pt } else { 1fr }, auto),
  columns: 1fr,
  row-gutter: 8pt,
  text(size: 13pt, weight: "bold", fill: faint, rich(shown.title)),
  if "svg" in shown { align(center, drawing(shown, most: 1.3)) } else { fitted(rows(shown), most: if shown.kind in ("code", "outline") { 1 } else { 1.2 }) },
  text(size: 12pt, fill: faint, shown.note),
)

#for slide in given.slides {
  pagebreak(weak: true)
  grid(
    rows: (auto, 1fr, 62pt),
    columns: 1fr,
    row-gutter: 12pt,
    [*#slide.phase* #h(1fr) #text(fill: faint)[step #slide.step]],
    grid(
      columns: slide.columns.map(column => column.width * 1fr),
      rows: 100%,
      column-gutter: 14pt,
      ..slide.columns.map(column => grid(
        rows: column.panels.map(shown => shown.share * 1fr),
        columns: 1fr,
        row-gutter: 10pt,
        ..column.panels.map(panel),
      )),
    ),
    fitted[#text(size: 21pt, rich(slide.say)) \ #text(fill: faint, rich(slide.term))],
  )
}
