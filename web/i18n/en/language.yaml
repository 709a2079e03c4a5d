# What the language calls itself.
name: English
# A counted word is written {n|reply|replies}. Each form but the last has a condition here, in the same order.
# A language whose words never change has the rule [].
plural:
  - n = 1
