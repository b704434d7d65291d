#import "common.typ": *
#set document(date: datetime(year: 2000, month: 1, day: 1))
#set text(font: fonts)
#given
