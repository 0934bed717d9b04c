# The ideas that are taught after the reveal. Each point belongs to the same number in the concept's picture.
# `children` replaces what it names. For the format, see facilitator/files/banks.py.
iceberg:
  title: Culture is like an iceberg
  picture: Two icebergs. Their tips are far apart, but under the water they bump into each other.
  points:
    - "What we see: what people do and say."
    - "Just below: the rules that they have learned."
    - "Deep down: what feels fair, polite or normal to them."
  say: >-
    Everyone could see how you played. Nobody could see the sheet that you had learned from. Culture is like that.
    Every family, school, trade and town teaches rules that soon feel obvious.
    We notice our own only when we bump into someone else’s.
  exercise: "In pairs: think of meals where you grew up. What would a guest see? Which unspoken rule lies under it?"
  credit: The image is usually credited to Edward T. Hall and Gary Weaver.
  children:
    say: >-
      Most of an iceberg is hidden under the water. In the game, you could see what the others did, but not the rules in their heads.
      Every family and every class has hidden rules too. They are part of its culture.
    exercise: Tell a partner one rule of our class that is not written anywhere. How did you learn it?

describe:
  title: Describe, interpret, evaluate
  picture: Three steps lead from an eye, to a thought with several possible paths, to a pair of scales.
  points:
    - "What I see: “She took the trick.”"
    - "What I think it means: “She is cheating.”"
    - "How I judge it: “That is rude.”"
  say: >-
    We climb these three steps in a second, and it feels like one. But a camera would have recorded only the first.
    The other two come from our own culture, from the rules that we learned.
    So slow down: say what you saw, look for another explanation, and ask before you judge.
  exercise: "In pairs: tell one moment of the game as a camera saw it. Your partner finds two different explanations for it."
  credit: An exercise used in intercultural training since the 1970s.
  children:
    title: What did you really see?
    say: >-
      A camera sees what happens, but it cannot see why. The why is our guess, and today many good guesses were wrong.
      People learn different rules in different places. That is called culture. So look first, think of another reason, and then ask.
    exercise: A child does not say hello to you. With a partner, think of three reasons that are not unkind.

blame:
  title: The person, or the situation?
  picture: Someone shines a torch on one person. That person’s rule sheet, and the ban on speaking, stay in the dark.
  points:
    - "We see the person: “He just does not get it.”"
    - "We miss the situation: other rules, and no way to ask."
    - "For ourselves, we know the reason: “Nobody told me.”"
  say: >-
    When we slip up, we know the circumstances. When others do, we blame their character.
    Today everyone followed their instructions, and it still looked as if something was wrong with the people.
    Between cultures this happens easily, because we cannot see what the other person was taught.
  exercise: "In pairs: take one of your first explanations that blames a person. Say it again so that it describes their situation instead."
  credit: Described by the psychologist Lee Ross in 1977.
  children:
    say: >-
      When something goes wrong, it is easy to think that the other person is silly or mean. Today they had just learned other rules.
      The rules that a group shares are part of its culture. So ask yourself: what might they know that I do not?
    exercise: "With a partner, finish this sentence in three ways: “Maybe they were not cheating. Maybe they…”"

shock:
  title: Culture shock
  picture: A path runs straight from a house, gets into a tangle, and goes on in ups and downs.
  points:
    - At home, I know how things work.
    - Somewhere new, my rules stop working.
    - In time I find my way, with ups and downs.
  say: >-
    Think of the first minutes after people changed tables. When familiar rules stop working, people get tired, angry or very quiet.
    This is called culture shock. It is a normal reaction, and no sign of weakness.
    It follows no fixed order, and it can happen again when you come home.
  exercise: "In pairs: how do you notice that a new place is getting too much for you? What helps you then, and who?"
  credit: The term was made known by Kalervo Oberg, after Cora Du Bois.
  children:
    title: Being new is hard work
    say: >-
      At your first table you knew what to do. When people changed tables, it stopped working. That can make anyone cross, tired or quiet.
      Grown-ups feel it too, and call it culture shock. It gets better, and it gets better faster when somebody helps.
    exercise: Show a partner, without words, how being new can feel. Your partner shows one way to help. Then swap.

majority:
  title: Whose rules count?
  picture: A seesaw. Three people under their own roof, with the whistle, hold one end down. At the other, one person is alone with their rules.
  points:
    - "Numbers: “There are more of us.”"
    - "Home ground: “We were here first.”"
    - "Power: “We decide.”"
  say: >-
    No table had better rules. Yet some rules won, and being right had little to do with it.
    Those whose rules win seldom notice: to them it is not a culture, it is just normal.
    The others do the work of adapting, and their silence can look like agreement.
  exercise: "In pairs: name a place where your rules are the normal ones. Who adapts to you there, and how would you find out what it costs them?"
  credit: A common idea in the study of groups, with no single originator.
  children:
    say: >-
      Nobody’s rules were better. But it is easier to get your way when you are many, or when you were there first.
      Then your group’s way, its culture, just feels normal. Someone who is alone may go quiet, even when they do not agree.
    exercise: Three children know a game one way, and one child knows it another way. With a partner, find a fair way to play.
