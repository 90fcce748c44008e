// One page for each picture. At 72 ppi a point is a pixel.
#set page(width: auto, height: auto, margin: 0pt, fill: white)
#for (svg, width) in json(bytes(sys.inputs.data)) {
  page(image(bytes(svg), format: "svg", width: width * 1pt))
}
