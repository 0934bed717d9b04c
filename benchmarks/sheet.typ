// A page like our rule sheet, for the comparison only: as much text, as many cards, six variants.
#set page(paper: "a4", margin: 17mm)
#set text(font: "FiraGO", size: 11pt)
#let teal = rgb("#14606a")
#let suit(kind) = polygon.regular(vertices: 3 + kind, size: 6mm, fill: if calc.odd(kind) { red } else { black })
#let card(rank, kind) = box(width: 13mm, height: 18mm, radius: 2mm, stroke: 0.6pt, inset: 2mm,
  align(center, stack(spacing: 2mm, text(weight: "bold", size: 15pt, rank), suit(kind))))
#let row(ranks, kind) = ranks.map(rank => card(rank, kind)).join(h(2mm))
#let tricks(kind) = grid(columns: (1fr, 1fr), row(("3", "10", "A", "2"), 0), row(("3", "10", "2", "9"), kind))
#let step(number, title, body) = grid(columns: (9mm, 1fr),
  circle(radius: 3mm, fill: teal, inset: 0pt, align(center + horizon, text(fill: white, number))),
  [*#title* \ #body])
#let sheet(variant) = [
  #text(size: 26pt, weight: "bold")[Quick Tricks] \ Win as many tricks as you can.
  #line(length: 100%, stroke: teal)
  #step("1", "Deal")[Anyone shuffles and deals. Each player gets 5 cards; put the rest aside. Keep your cards
    hidden. The player on the dealer's right starts.]
  #step("2", "Know the cards")[Each card has one of four signs, called its suit. *The ace is the
    #("highest", "lowest").at(calc.rem(variant, 2)) card of its suit.* \
    #row(("2", "3", "4", "5", "6", "7", "8", "9", "10", "A"), 0)]
  #step("3", "Play a trick")[A trick is one card from each player, played face up, clockwise. The first player
    plays any card. *You must play the first card's suit if you have it. Without that suit, play any card.*]
  #step("4", "Who wins it?")[The highest card of the first card's suit wins the trick. A trump beats every other
    suit. The highest trump wins. #tricks(variant) All the cards are of one suit. The third player lacks it.]
  #step("5", "Keep going")[The winner takes the cards and starts the next trick. When all cards are played, the
    hand is over: deal again. Take a token for each trick that you win. The bell ends the round. Then the highest
    scorers move to the next table, as your sign shows.]
  #block(width: 100%, stroke: teal, radius: 2mm, inset: 4mm)[*Try it together* Card 1 was played first. Point to
    the winner. #tricks(1)]
]
#for copy in range(int(sys.inputs.copies)) {
  pagebreak(weak: true)
  sheet(calc.rem(calc.quo(copy, 4), 6))
}
