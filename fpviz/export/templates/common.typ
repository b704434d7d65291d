// What the templates share. All content is JSON, whose strings Typst shows as they are.

#let given = json(bytes(sys.inputs.content))
#let fonts = json(bytes(sys.inputs.fonts))
#let faint = rgb("#565e6c")

#let rich(runs) = for (words, state, colour) in runs {
  if state == none {
    words
  } else if state == "x" {
    text(fill: faint, strike(stroke: 0.08em, extent: 0.1em, words))
  } else {
    let hue = rgb(colour)
    box(
      fill: hue.lighten(86%),
      stroke: if state == "*" { 0.09em + black } else { (bottom: 0.09em + hue) },
      inset: (x: 0.12em),
      outset: (y: 0.22em),
      words,
    )
  }
}

// A drawing, as large as fits but at most `most` times its own size.
#let drawing(picture, most: 1, ..room) = layout(size => {
  let height = room.named().at("height", default: size.height)
  let scale = calc.min(most, size.width / (picture.width * 1pt), height / (picture.height * 1pt))
  image(bytes(picture.svg), format: "svg", width: scale * picture.width * 1pt)
})
