title: Eerie triggers for each enchantment that enters with it
rulings: [ta5qaf]
ability: Whenever an enchantment you control enters
Alice: {graveyard: [2 Free Enchantment, $card]}
text: not only once
type: [Creature, not Enchantment]
script: [{do: Return all permanent cards from your graveyard to the battlefield.}, {on_stack: 2}]
