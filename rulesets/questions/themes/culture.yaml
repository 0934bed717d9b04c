# No case names a nation, and in none is either side wrong. For the format, see facilitator/files/banks.py.
link: Meeting people who grew up with other rules

children:
  aim: give an example of how families and groups do things differently, without calling one way wrong
  concepts: [iceberg, blame]
  listen_for: Small, true stories from a friend’s house, a club or the playground. Let children offer their own; never turn to a child who is new or from abroad.
  questions:
    - {id: friends-home, text: "Every family has its own culture. What was different at a friend’s home? What did you do?"}
    - {id: our-way, text: "What is normal for you that might surprise a visitor? How could you explain it?"}
  case:
    story: >-
      Mia is eating at Tom’s house. At her home, you wait until someone offers you more. At Tom’s, you just take it.
      Mia waits, and goes home hungry. Tom’s dad thinks that she did not like his cooking.
    text: Who was being polite? When has something like this happened to you?
    underneath: Both were. Mia’s rule is “do not grab”, and the family’s is “make yourself at home”. One sentence from either would have done.

youth:
  aim: recognise a clash of unwritten rules in their own lives, and ask about it before they judge
  concepts: [iceberg, describe]
  listen_for: Their own stories from school, friends, family and online. When you hear “people from there always…”, ask for one thing that happened to the speaker.
  questions:
    - {id: seemed-rude, text: "When did someone seem rude or strange to you, until you understood the rule that they were following?"}
    - {id: my-cultures, text: "Your family, your friends and your school each have a culture. Where do their rules clash, and what do you do then?"}
  case:
    story: >-
      Among Dani’s old friends, teasing means that you belong. So Dani makes a joke about Robin’s jacket in front of everyone.
      Among Robin’s friends, you would only do that to hurt someone. Robin stops answering messages. Dani decides that Robin is arrogant.
    text: What did each of them mean, and what did the other hear? Who could make the first move, and how?
    underneath: Both have a rule for showing friendship. A kind intention does not undo the hurt, and the hurt does not prove an unkind intention.

adults:
  aim: recognise a clash of unwritten rules in their own lives, and ask about it before they judge
  concepts: [iceberg, describe]
  listen_for: First-hand stories, as a host as well as a newcomer. Families, trades and generations have cultures too. When a story turns into a claim about a whole people, ask for the one event.
  questions:
    - {id: seemed-rude, text: "When did someone seem rude or strange to you, until you understood the rule that they were following?"}
    - {id: my-cultures, text: "Think of the cultures that shaped you: family, region, faith, trade. Which of their rules did you once take for plain common sense?"}
  case:
    story: >-
      Nora and Elias run a neighbourhood group. In her family, you show interest by jumping in. In his, you show respect by waiting for a pause.
      After three meetings she thinks that he has no ideas, and he thinks that she never listens.
    text: What is each of them doing to be polite? How could they find that out without blaming each other?
    underneath: Two rules for taking turns. The harder each tries, the worse it gets, since she fills his silence and he waits for longer.

workplace:
  aim: tell a difference in working culture from a lack of skill or goodwill, and raise it with a colleague
  concepts: [iceberg, describe]
  listen_for: Rules about time, disagreement, rank and feedback. Professions and former employers shape them as much as countries do. Let nobody explain a colleague by their passport.
  questions:
    - {id: professional, text: "What counts as “professional” in our culture here? When have you met someone who had learned it differently?"}
    - {id: saying-no, text: "How did you learn to say no, or to disagree with a boss? How might a colleague misread that?"}
  case:
    story: >-
      Ines asks whether the report can be ready by Friday. Paul says, “That could be difficult.” Where he trained, that is a clear no.
      Where she trained, it means yes, with some effort. On Friday there is no report, and each feels let down.
    text: What was said, and what did each of them add to it? What could they agree for next time?
    underneath: Two rules for refusing. Each believes that they were clear. Ending with “so what will be ready, and when?” asks neither to change their manners.
