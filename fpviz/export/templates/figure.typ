#import "common.typ": *
#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(given.svg), format: "svg", width: given.width * 1pt)
