// The layout arrives as JSON. Its strings are only ever placed, never evaluated.
#let data = json(bytes(sys.inputs.data))
#let report = data.layout
#let colour = data.colours.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let toned(tone, otherwise) = colour.at(tone, default: otherwise)
#let washed(tone, otherwise) = colour.at(tone + "_wash", default: otherwise)

// The bundled font has one weight, so bold is an outline around each glyph.
#let bold(body, fill: colour.ink, size: 1em) = text(size: size, text(fill: fill, stroke: 0.028em + fill, body))
#let small(body, fill: colour.muted) = text(size: 7.3pt, fill: fill, body)
#let tag(t) = box(
  fill: washed(t.tone, colour.wash), radius: 2pt, inset: (x: 4pt), outset: (y: 2.5pt),
  small(t.text, fill: toned(t.tone, colour.muted)),
)

#set document(title: report.title)
#set text(
  font: data.font, size: 9pt, fill: colour.ink, lang: report.language,
  region: if report.language == "zh" { "CN" },
  // These keep a quote verbatim when it is copied or searched for.
  cjk-latin-spacing: none, ligatures: false, hyphenate: false,
  // Otherwise an apostrophe is as wide as a Chinese character.
  features: if report.language == "en" { ("pwid",) } else { () },
)
#set par(leading: 0.68em, spacing: 0.9em)
#set block(spacing: 9pt)
#set page(
  paper: "a4",
  margin: (x: 15mm, top: 14mm, bottom: 17mm),
  footer: context grid(
    columns: (1fr, auto), column-gutter: 12pt,
    small(report.subtitle) + h(6pt) + (report.status, ..report.marks).map(tag).join(h(3pt)),
    small(data.page
      .replace("##", str(counter(page).final().first()))
      .replace("#", str(counter(page).get().first()))),
  ),
)
// A long unbroken code or address may wrap anywhere, without a character being added to it.
#show regex("[!-~]{32,}"): it => it.text.clusters().map(box).join()
#show heading: set text(weight: "regular", size: 9pt)
#show heading.where(level: 1): it => block(
  width: 100%, above: 16pt, below: 8pt, inset: (bottom: 5pt), stroke: (bottom: 0.9pt + colour.navy), sticky: true,
  bold(it.body, fill: colour.navy, size: 11.5pt),
)
#show heading.where(level: 2): it => block(above: 13pt, below: 7pt, sticky: true, bold(it.body, fill: colour.navy, size: 10pt))

#let stressed(line, opening, size: 1em) = bold(opening, size: size) + line.slice(opening.len())
#let subhead(title) = if title != "" { block(above: 11pt, below: 5pt, sticky: true, bold(title, size: 8.6pt)) }
#let caption(body) = if body != "" { block(above: 6pt, small(body)) }
#let drawn(chart, ..size) = image(bytes(chart.svg), format: "svg", alt: chart.title, ..size)

#let cell(c, stacked: false, strong: false) = {
  if c.bar != none {
    let (from, to) = c.bar
    let fill = if c.tone == "bad" { colour.bad.lighten(45%) } else { colour.bar }
    return block(width: 100%, height: 6pt, place(left, dx: from * 100%, rect(width: (to - from) * 100% + 0.3pt, height: 6pt, fill: fill)))
  }
  if c.sign != "" { text(size: if c.sign in "▲▼" { 0.72em } else { 1em }, fill: toned(c.tone, colour.ink), c.sign + " ") }
  if strong { bold(c.text, size: 9.6pt) } else { c.text }
  if c.unit != "" { h(1.5pt) + small(c.unit) }
  if c.note != "" {
    if stacked { linebreak() } else { h(3pt) }
    if c.note_tone == "bad" and c.sign == "" and not stacked {
      box(fill: colour.bad, radius: 1.5pt, inset: (x: 2.5pt), outset: (y: 2pt), small(c.note, fill: white))
    } else {
      small(c.note, fill: toned(c.note_tone, colour.muted))
    }
  }
}

#let ruled(columns, aligns, heads, cells, padding: 3.8pt) = {
  set text(size: if heads.len() > 10 { 6.5pt } else { 8.3pt })
  set par(leading: 0.45em)
  table(
    columns: columns,
    align: (x, y) => aligns.at(x) + if y == 0 { bottom } else { horizon },
    inset: (x, y) => (left: if x == 0 { 0pt } else { 7pt }, right: 0pt, y: padding),
    stroke: (x, y) => (bottom: if y == 0 { 0.5pt + colour.faint } else { 0.4pt + colour.rule }),
    table.header(..heads.map(small)),
    ..cells,
  )
}

#let draw-grid(g) = block(breakable: g.rows.len() > 6 or json.encode(g.rows).len() > 16000, width: if g.heads.len() < 4 and g.heads.slice(1).all(h => h.role == "number") { 80% } else { 100% }, above: 13pt, {
  let barred = g.heads.any(h => h.role == "bar")
  // Long text gets a larger share of the width than figures do.
  let share(n) = {
    let longest = calc.max(..g.rows.slice(0, calc.min(40, g.rows.len())).map(row => calc.max(row.at(n).text.len(), row.at(n).note.len() * 0.8)))
    if g.heads.at(n).role == "number" { 14fr } else { calc.clamp(longest, 10, 44) * 1fr }
  }
  let width(n, h) = if not barred { share(n) } else if h.role == "bar" { 1fr } else if share(n) / 1fr > 26 { 2fr } else { auto }
  subhead(g.title)
  ruled(
    g.heads.enumerate().map(((n, h)) => width(n, h)),
    g.heads.map(h => if h.role == "number" { right } else { left }),
    g.heads.map(h => h.text),
    g.rows.flatten().map(c => cell(c, stacked: not barred)),
  )
  caption(g.caption)
})

#let draw-scorecard(s) = {
  let (name, value, trend) = s.heads
  ruled(
    (1fr, auto, 8pt, ..s.versus.map(h => if s.versus.len() < 4 { 0.8fr } else { auto }), 66pt),
    (left, right, left, ..s.versus.map(h => left), right),
    (name, value, "", ..s.versus.map(h => h.text), trend),
    s.rows.map(row => (
      row.label + small(" " + row.mark, fill: colour.warning),
      cell(row.value, strong: true),
      none,
      ..row.comparisons.map(c => pad(right: 4pt, cell(c))),
      if row.trend != none { pad(y: -4pt, drawn(row.trend, height: 15pt)) },
    )).flatten(),
    padding: 4pt,
  )
  caption(s.caption)
}

#let listed(lines, marker, indent: 15pt, gap: 6.5pt) = grid(
  columns: (indent, 1fr), row-gutter: gap,
  ..lines.enumerate(start: 1).map(((n, line)) => (marker(str(n) + "."), line)).flatten(),
)

#let draw-text(t) = {
  if t.style == "small" { subhead(t.title) } else if t.title != "" { heading(level: 2, t.title) }
  let lines = t.lines.enumerate().map(((n, line)) => stressed(line, t.openings.at(n, default: "")))
  if t.style == "lead" {
    block(below: 7pt, sticky: true, bold(t.lines.join(), size: 10.5pt))
  } else if t.style == "conclusions" {
    block(fill: colour.wash, radius: 4pt, inset: 9pt, {
      set text(size: 9.2pt)
      let linked(line, to) = context if to != "" and query(label(to)).len() == 1 { link(label(to), line) } else { line }
      listed(lines.enumerate().map(((n, line)) => linked(line, t.links.at(n, default: ""))), n => bold(n, fill: colour.accent), indent: 17pt, gap: 8pt)
    })
  } else if t.style == "numbered" {
    listed(lines, n => bold(n, fill: colour.accent))
  } else if t.style == "small" {
    listed(t.lines.map(line => text(size: 7.6pt, fill: colour.muted, line)), n => small("–"), indent: 8pt, gap: 6pt)
  } else {
    lines.map(par).join()
  }
  caption(t.byline)
}

#let draw-card(c) = {
  let story = {
    [#metadata(none)#label("finding-" + str(c.rank))]
    stressed(c.headline, c.opening, size: 9.6pt)
    c.paragraphs.map(par).join()
    for claim in c.claims {
      let fill = if claim.is_cause { colour.accent } else { colour.muted }
      block(above: 9pt, below: 5pt, text(size: 8.2pt, bold(claim.label, fill: fill) + h(5pt) + claim.text))
      for q in claim.quotes {
        let rule = if claim.is_cause { 1.5pt + colour.bar } else { (paint: colour.faint, thickness: 1pt, dash: "dotted") }
        block(above: 7pt, below: 5pt, inset: (left: 7pt, y: 2pt), stroke: (left: rule), text(size: 8.4pt, q.text) + linebreak() + small(q.source))
      }
    }
    block(above: 9pt, c.tags.map(tag).join(h(4pt)))
  }
  let length = (c.paragraphs, c.claims.map(claim => (claim.text, claim.quotes.map(q => q.text)))).flatten().join(default: "")
  // A card stays on one page, unless it is so long that it could overflow one.
  block(breakable: length.len() + 80 * length.matches("\n").len() > 1500, width: 100%, inset: (top: 3pt, bottom: 11pt), stroke: (bottom: 0.4pt + colour.rule), grid(
    columns: (17pt, 1fr, ..if c.chart != none { (222pt,) }),
    bold(str(c.rank) + ".", fill: colour.accent, size: 9.6pt),
    story,
    ..if c.chart != none { (pad(left: 14pt, stack(spacing: 5pt, small(c.chart.title), drawn(c.chart, width: 100%))),) },
  ))
}

#let draw(b) = if b.kind == "grid" { draw-grid(b) } else if b.kind == "text" { draw-text(b) } else if b.kind == "scorecard" {
  draw-scorecard(b)
} else if b.kind == "card" { draw-card(b) } else if b.kind == "figure" {
  block(breakable: false, above: 13pt, subhead(b.chart.title) + drawn(b.chart, width: 218pt))
} else if b.kind == "terms" {
  subhead(b.title)
  set text(size: 7.6pt)
  set par(leading: 0.5em)
  grid(columns: (if report.language == "zh" { 22% } else { 28% }, 1fr), column-gutter: 8pt, row-gutter: 5pt, ..b.entries.map(((term, meaning)) => (term, text(fill: colour.muted, meaning))).flatten())
} else if b.blocks.all(inner => inner.kind == "text") {
  b.blocks.map(draw).join()
} else {
  block(breakable: false, above: 12pt, {
    if b.title != "" { block(below: 3pt, bold(b.title, size: 8.6pt)) }
    let columns = if b.blocks.len() == 1 { (60%,) } else { (1fr,) * b.blocks.len() }
    grid(columns: columns, column-gutter: 20pt, ..b.blocks.map(draw))
  })
}

#let masthead = block(width: 100%, fill: colour.navy, radius: 3pt, inset: 12pt, stack(
  spacing: 11pt,
  bold(report.title, fill: white, size: 16pt),
  text(fill: rgb("#c3d2e4"), report.subtitle) + h(1fr) + (report.status, ..report.marks).map(tag).join(h(4pt)),
))

#let notices = for notice in report.notices {
  block(width: 100%, above: 5pt, below: 5pt, fill: washed(notice.tone, colour.band), radius: 3pt, inset: (x: 10pt, y: 7pt), {
    set text(size: 8.2pt)
    grid(columns: (auto, 1fr), column-gutter: 9pt, bold(notice.title, fill: toned(notice.tone, colour.navy)), if notice.lines.len() == 1 { notice.lines.first() } else { list(body-indent: 3pt, marker: "–", ..notice.lines) })
  })
}

#let draw-section(section) = {
  if section.title != "" { heading(level: if section.part == "summary" { 2 } else { 1 }, section.title) }
  // The small print stands in two columns, so that it seldom needs a page of its own.
  if section.id == "definitions" and section.blocks.len() == 2 {
    let is-long = section.blocks.first().entries.len() > 20
    block(breakable: is-long, grid(columns: (5fr, 3fr), column-gutter: 20pt, ..section.blocks.map(draw)))
  } else {
    section.blocks.map(draw).join()
  }
}

// The summary is set a little smaller where that keeps it to one page, which it then has to itself.
#let summary = masthead + notices + report.sections.filter(s => s.part == "summary").map(draw-section).join()
#layout(room => {
  let at(size) = block(width: room.width / size, summary)
  let size = (1, 0.94, 0.88, 0.82).find(size => measure(at(size)).height * size <= room.height)
  if size in (1, none) { summary } else { block(height: room.height, scale(size * 100%, origin: top + left, reflow: true, at(size))) }
})
#report.sections.filter(s => s.part != "summary").map(draw-section).join()

#block(above: 12pt, small(report.colophon.join(" ")))
