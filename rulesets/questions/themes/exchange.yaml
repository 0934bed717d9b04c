# Every question works before a stay abroad and after one. For the format, see facilitator/files/banks.py.
link: Before or after a stay abroad

children:
  aim: expect other rules when they stay somewhere else, and know whom to ask and how
  concepts: [shock, describe]
  listen_for: Worries about food, bedtime and missing home. Practise the words for asking. Say that a child may always say no to anything that feels unsafe, and tell an adult.
  questions:
    - {id: staying-over, text: "What can be different when you stay with another family? How can you find out?"}
    - {id: feeling-lost, text: "What can you do if you feel lost far from home? Who can you tell?"}
  case:
    story: >-
      Ali is staying with a family on a school trip. At home, an empty plate means “thank you, I am full”. Here it means “more, please”.
      Ali keeps finishing his food, and they keep filling his plate. Now his tummy hurts.
    text: What are Ali and the family trying to tell each other? What would you do?
    underneath: Both are being kind. Let the children act out ways to say “enough, thank you” with no shared language.

youth:
  aim: recognise culture shock in themselves, and have a way to ask their hosts about a puzzling moment
  concepts: [shock, describe]
  listen_for: Before a stay, ask what they expect; after one, ask for one event, coming home included. One host family is not a country. Adapting never means putting up with what feels unsafe.
  questions:
    - {id: guest-rules, text: "As a guest in another culture, which of your habits could be misunderstood? How would you notice?"}
    - {id: keep-or-adapt, text: "Away from home, what are you happy to do differently? What do you want to keep, and how can you explain that?"}
  case:
    story: >-
      On her exchange, Lena goes to her room after dinner and shuts the door. At home, that is how you give others some peace.
      In her host family, a shut door means that you are upset. They get more and more careful with her. She thinks that they no longer like her.
    text: What does each side see, and what do they make of it? Find a first sentence for Lena, and one for the family.
    underneath: Each side’s tact feeds the other’s worry. A good first sentence describes and asks, as in “I often shut my door. What does that mean here?”

adults:
  aim: recognise culture shock in themselves, and have a way to ask their hosts about a puzzling moment
  concepts: [shock, describe]
  listen_for: Before a stay, ask what they expect; after one, ask for one event, coming home included. When someone wants a list of dos and don’ts, ask who on the spot could be their guide.
  questions:
    - {id: guest-rules, text: "As a guest in another culture, which of your habits could be misunderstood? How would you notice?"}
    - {id: keep-or-adapt, text: "Away from home, what are you happy to do differently? What do you want to keep, and how can you explain that?"}
  case:
    story: >-
      In his second month abroad, Jonas is told by a classmate, “You must come for dinner some time.” He suggests Thursday. She looks startled, and says that she will check.
      He hears nothing more. That night he writes home, “People here are so false.”
    text: What happened, and what did Jonas add? Find two other explanations, and someone he could ask.
    underneath: The words may be a warm goodbye, or she may simply be busy. Tired and lonely, he goes from one person to a whole people in one step.

workplace:
  aim: expect their usual ways of working to misfire abroad, and check a puzzling moment with a local colleague
  concepts: [shock, describe]
  listen_for: Meetings, decisions and how trust is built. Coming from head office is power, even as a guest. For those who are back, ask what nobody at home wanted to hear.
  questions:
    - {id: strength-abroad, text: "Which way of working makes you successful at home? How could it work against you in another culture?"}
    - {id: local-guide, text: "Away from home, who would tell you honestly that you had broken a rule? How do you make that easy for them?"}
  case:
    story: >-
      In her first week at the partner office, Sara presents a plan and asks for objections. There are none, so she starts. Nothing moves.
      Later she learns that people here raise doubts one to one, before a meeting. They had wondered why she never came to ask.
    text: What did the silence mean to Sara, and to the others? What could she do now?
    underneath: Both sides wanted an honest discussion, and had different places for it. Asking “how do you usually disagree here?” costs little in the first week.
