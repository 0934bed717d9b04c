# The hosts have as much to find out as those who arrive. For the format, see facilitator/files/banks.py.
link: Being new at a school or in a town, and being the host

children:
  aim: say what a new child cannot know yet, and do one thing that helps
  concepts: [shock, majority]
  listen_for: What the class could do, more than what a new child should do. A child who has moved or fled may be in the room; never ask them to tell it.
  questions:
    - {id: first-day, text: "Think of a first day somewhere. What did everyone know except you? Who helped?"}
    - {id: new-child-knows, text: "A new child knows things that we do not. How could we find out what they are?"}
  case:
    story: >-
      It is Leo’s first week. At his old school, you joined a game by just running in. Here, you ask first. Nobody has told him.
      He runs in, and the others shout, “You are spoiling it!” The next day, Leo stays by the wall.
    text: What do the others think about Leo? What would you do if you saw him there?
    underneath: Leo was being friendly by his old rule. By the wall he looks as if he does not want to play, which is the second misreading.

youth:
  aim: see how much a newcomer has to guess, and take a share of that work as a host
  concepts: [majority, shock]
  listen_for: The host’s side as well as the newcomer’s. Some here may have migrated or fled, and did not choose to; say that a game is far smaller than that, and ask nobody for their story.
  questions:
    - {id: learned-by-mistake, text: "What would someone new here find out only by getting it wrong? Who could tell them first?"}
    - {id: who-adapts, text: "When someone new joins a group, what should they adapt to? What should the group be ready to change?"}
  case:
    story: >-
      Kim is new in town. After training, someone says, “We are all going to the park.” Here, that is an invitation.
      Where Kim lived before, you only go if you are asked by name. Kim goes home. After three weeks, the others stop mentioning it.
    text: What does each side now believe about the other? What is the smallest thing that would change it?
    underneath: The group thinks that it has been welcoming, and Kim feels left out. Only the hosts know the rule, so the first step is easier for them.

adults:
  aim: see how much a newcomer has to guess, and take a share of that work as a host
  concepts: [majority, shock]
  listen_for: The host’s side as well as the newcomer’s. Some here may have migrated or fled; say that real stakes, such as papers and housing, are far higher. Not all exclusion is a misunderstanding, so let discrimination be named.
  questions:
    - {id: learned-by-mistake, text: "What would someone new here find out only by getting it wrong? Who could tell them first?"}
    - {id: who-adapts, text: "When people from different cultures share a place, who is expected to adapt? What would a fair share look like?"}
  case:
    story: >-
      A family moves into the building. Where they lived before, the neighbours call on you, so they wait. Here, new people introduce themselves, so the neighbours wait too.
      The first contact, two months later, is a note about the bins.
    text: How does each side tell the story of those two months? Who could have acted most easily?
    underneath: Both waited out of courtesy, and both read the waiting as coldness. The neighbours have each other to confirm their view; the family has nobody to ask.

workplace:
  aim: find the unwritten rules that their service or team expects newcomers to know, and make one of them plain
  concepts: [majority, shock]
  listen_for: Forms, appointments, jargon and who gets told things informally. Move from “they should know” to “how would they find out?”. Ask no colleague to speak for migrants.
  questions:
    - {id: expected-to-know, text: "What do we expect new colleagues or clients to know without being told? What happens to those who do not?"}
    - {id: newcomer-brings, text: "When did a newcomer last change the way we do something? What made that possible?"}
  case:
    story: >-
      Marta led a team for ten years before she moved here. There, a good new colleague watched and waited to be given work.
      Here, you are expected to ask for it. After three months, her review says “lacks initiative”. It is the first she has heard of it.
    text: Which rule was she judged by, and who knew it? What should have happened in her first week?
    underneath: Her way of showing respect was read as a weakness of character, and the side that knew the rule also wrote the review.
