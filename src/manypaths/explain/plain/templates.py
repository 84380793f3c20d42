"""How each kind of node is said, by its class's name. `voice` has the templates' syntax."""

_ABILITIES = {
    "Keyword": "[keyword?the keyword {keyword}][!keyword?an ability that does nothing in a game]",
    "SpellAbility": "as this spell resolves:{>script}",
    "Activated": "[is_mana?a mana ability, which does not use the stack]"
    "[!is_mana?an activated ability][loyalty? (a loyalty ability: once a turn for this permanent)]."
    "[zone? It works {zone:within}.][anyone? Any player may activate it.]"
    "[sorcery_speed? Only when a sorcery could be cast.]"
    "[unplanned? Automatic payment does not use it.]"
    "[instant_speed? Only when an instant could be cast.][once_each_turn? Only once a turn.]"
    "[uncopiable? It can't be copied.]"
    "[only_once? Only once.][only_if? Only if {only_if}.]\ncost: {cost}\neffect:{>script}",
    "Enchant": "it targets, and can be attached to, only {target}",
    "Morph": "it may be cast face down as a 2/2 creature for {3}[face_down_abilities?, with:"
    "{>face_down_abilities}]"
    "\nit may be turned face up[counter?, with a +1/+1 counter,] for: {cost}",
    "SetAside": "it may be exiled from the hand[face_down? face down]"
    "[time? with {time#time counter}][sorcery_speed?, when a sorcery could be cast,] for: {cost}"
    "[later?\non a later turn it may be cast from there for: {later}]"
    "[sequel?\nonce it is there:{>sequel}]",
    "Leyline": "if it is in the opening hand[condition? and {condition}], its owner may have this"
    " done [at_mulligan?whenever they could mulligan][!at_mulligan?before the game begins]:"
    "{>effect}",
    "FullText": "it has all the text of {of}, if there is one, and then also {gains}",
    "KeepsCounters": "its counters stay on it as it goes to any zone but a hand or a library",
    "Discardable": "it may be discarded, as a special action, whenever its owner has priority",
    "Noted": "as it is cast, note whether {condition}",
    "NotedAmount": "as it is cast, note {amount}",
    "Splice": "as {onto:spell} is cast, this card may be revealed from the hand to add its effects"
    " to that spell, for: {cost}",
}
_VALUES = {
    "X": "X",
    "ThatMuch": "that amount",
    "CountersOn": "the number of [kind?{kind} ]counters on {of:all}",
    "StoredAlike": "the greatest number of equal results that are stored on this",
    "Votes": "the number of votes for {of}",
    "ManaSymbols": "the number of mana symbols of {colors} in {of:costs}",
    "Devotion": "your devotion to {colors:color}",
    "ColorCount": "the number of colors in {colors}",
    "TimesPaid": "the number of times the {keyword} cost[of? of {of}] was paid",
    "TimesUsed": "the number of times this {what:use} this turn",
    "ManaSpent": "the [different?number of {types:only}][!different?amount of mana of {types:mana}]"
    "[source? from {source}] spent on [on_x?the X of ]{on}",
    "UnspentMana": "the amount of unspent mana of {types:mana} held by {of}",
    "ChosenNumber": "the number chosen[by? by {by}]",
    "Raised": "{base} to the power of {exponent}",
    "Half": "half of {of}, rounded [round_up?up][!round_up?down]",
    "Quotient": "{of} divided by {parts}, rounded [round_up?up][!round_up?down]",
    "Difference": "the difference between {left} and {right}",
    "Quota": "whose [color?{color:mana} ]{stat}, taken together, must come to"
    " [exactly?exactly][!exactly?at least] {amount}",
    "IsPrime": "{number} is a prime number",
    "CountedAs": "in a graveyard, it counts as named {name} for the effects of spells with that"
    " name",
    "You": "you",
    "ThisAbility": "this ability",
    "ActivePlayer": "the active player",
    "DefendingPlayer": "the player defending against {against}",
    "ChosenPermanent": "the chosen object",
    "ChosenPlayer": "the chosen player",
    "Bind": "{ref}{name:name}",
    "AttackedBy": "what {attacker} is attacking",
    "TargetsOf": "{spell:targets}",
    "Fixed": "{types:mana}",
    "Common": "those of {first} that are among {second}",
    "Blend": "{first} or {second}",
    "ColorsOf": "the [copiable?copiable ]colors of {of:all}",
    "CouldProduce": "the {within:only} that {of:any} could produce",
    "Produced": "the types that were produced",
    "Spent": "the types of mana that paid for this",
    "ChosenBeforehand": "the color chosen for it, as a commander, before the game",
    "ChosenColor": "the chosen color",
    "OtherColors": "the colors other than {than}",
    "CommanderIdentity": "your commander's color identity",
    "HeldAsCast": "the condition noted as it was cast held",
    "InAddedCombat": "it is that additional combat phase",
    "Chosen": "“{word}” was chosen[by? by {by}]",
    "Daytime": "it is [which?{which}][!which?neither day nor night]",
}
_CHANGES = {
    "GiveControl": "is controlled by {player}",
    "Rename": "[name?\nis named {name}][chosen?\nhas the chosen name]"
    "[no_mana_cost?\nhas no mana cost]"
    "[every_name?\nhas the name of each nonlegendary creature card as well]",
    "Borrow": "has the [rule?keyword abilities (rule {rule})][!rule?activated abilities]"
    " of {of:all}"
    "[only_loyalty? that are loyalty abilities][no_mana?, but for mana abilities]"
    "[triggered?, and their triggered abilities][once_each_turn?, each for use only once each"
    " turn]",
    "SetLoyalty": "has starting loyalty {loyalty}",
    "SwitchPT": "has its power and toughness switched",
}
_EFFECTS = {
    "If": "if {condition}:{>then}[otherwise?\notherwise:{>otherwise}]",
    "Let": "X is {x}\n{effect}",
    "Again": "go round again[most?, but no more than {most:times}]",
    "Together": "do these at the same time:{>parts}",
    "ChooseNumber": "choose a number from {low} [high?to {high}][!high?up][at_random? at random]",
    "ShufflePile": "shuffle {pile}",
    "Bid": "open the bidding at [opening?{opening}][!opening?any amount of] life; in turn,"
    " {bidders} may top the high bid, until it stands",
    "PayLife": "pay {amount#life}",
    "Damage": "{source} deals {hits}[by_each? (worked out for each source)]"
    "[excess_to?\nexcess damage to a permanent goes to {excess_to} instead]"
    "[excess_if?, if {excess_if}][unpreventable?; that damage can't be prevented]",
    "Fight": "[second?{first} fights ][in_pairs?a different one of ][second?{second}]"
    "[!second?the two creatures among {first:all} fight each other]",
    "GainLife": "gain {amount#life}",
    "LoseLife": "lose {amount#life}",
    "SetLife": "make {their} life total {amount}",
    "DoubleCounters": "double the [kind?{kind} ]counters on {on}",
    "ForKinds": "[just_one?choose a][!just_one?for each] kind of counter on {of:all}:{>effect}",
    "RepeatCounters": "put on {onto} [one_each?one][!one_each?as many] of each kind of counter"
    " that was put on",
    "CopyCounters": "put on {onto} the counters that {origin} has, or last had",
    "ExchangeLife": "exchange the life totals of {pair:all}",
    "Disclose": "reveal the {what} that was chosen in secret",
    "AddDie": "one more die is rolled, and you choose a roll to ignore",
    "EnterAttached": "it enters attached to {to}, of those that it could be attached to",
    "Aim": "choose what {what} is attacking[among?, among {among:all}]",
    "BecomeBlocked": "{what:each} becomes blocked",
    "BecomeUnblocked": "{what:each} becomes unblocked",
    "Block": "{what:each} blocks {attacker}",
    "Restart": "the game starts again, with {spared:all} left in exile",
    "Pair": "pair {first} with {second}",
    "Link": "{what:each} counts as exiled with [to?{to}][!to?this]",
    "Assimilated": "{what:each} counts as assimilated with this",
    "Foretell": "{what:each} becomes foretold",
    "Haunt": "exile {what}, haunting {prey}",
    "EnterUnder": "it enters under {player:control}",
    "Proliferate": "proliferate",
    "Destroy": "destroy {what}[no_regeneration?, with no regeneration]"
    "[no_regeneration_for?, with no regeneration for {no_regeneration_for}]",
    "Sacrifice": "sacrifice {what}",
    "Discard": "discard {what}",
    "Mill": "mill {what}",
    "Draw": "draw {amount#card}",
    "Scry": "[surveil?surveil][!surveil?scry] {amount}",
    "Shuffle": "shuffle {their} library[spared?, leaving out {spared}]",
    "Show": "[to_all?reveal][!to_all?look at] {what}",
    "SelectEach": "choose from among {among:all} [optional?up to one different card for ]each of:"
    " {filters}[chooser? (the choices are made by {chooser})]{name:name}",
    "ChooseType": "choose {kind:choice}[among?: {among:or}][barred? other than {barred}]"
    "[of? that {of} has][is_noted? that has not been noted for this, and note it]"
    "[shared_by? that is shared by {shared_by}]"
    "[joins?, whatever the others choose][secret?, in secret]",
    "ChooseName": "choose the name of {among:card}[joins?, in addition to those chosen before]",
    "ChoosePermanent": "choose {choice}, to be the chosen object",
    "ChoosePlayer": "choose {choice}[secret? in secret], to be the chosen player",
    "Tap": "tap {what}",
    "Untap": "untap {what}",
    "Attach": "attach {what} to {to}[as_creature?, as though that were a creature]",
    "Unattach": "unattach {what}",
    "Transform": "transform {what}",
    "TurnFaceUp": "turn {what} face up",
    "TurnFaceDown": "turn {what} face down[changes?, so that it {changes}]",
    "UnlockDoor": "[or_lock?lock or ]unlock a door of {what}",
    "Meld": "meld {pair} into one permanent[attacking?, tapped and attacking]",
    "RemoveFromCombat": "remove {what} from combat",
    "PhaseOut": "phase out {what}[until? until {until} leaves the battlefield]"
    "[tapped?, to phase in tapped]",
    "ChangeText": "replace a chosen {kinds:or} in the text of {of} with [new?{new}][!new?another]"
    "[barred?, but not with {barred}][duration?, {duration}]",
    "DoubleX": "double the value of X for {what}",
    "Heal": "remove all damage from {what}",
    "Regenerated": "tap {what}, remove its damage, and remove it from combat",
    "ExchangeControl": "exchange control of {pair:all}",
    "Reroll": "choose [stored?any of the results stored on this][!stored?one or more of the dice]"
    " and roll them again",
    "CopyNamed": "choose a name not yet chosen for this, of {among:or}, and copy that card"
    "{name:name}",
    "CopyOntoHost": "whatever this enchants is a copy of {original}, as that is now",
    "ExchangeText": "exchange the rules text of {pair}[duration?, {duration}]",
    "CopyCard": "copy {what}[times? {times:times}][in_hand? in that hand]{name:name}",
    "ChangeTarget": "[any_number?choose new targets for][!any_number?change the target of] {of}"
    "[just_one? (only one, if it has several)][to?, to {to:any}][at_random?, at random]",
    "ExtraTurn": "take an extra turn after [after_next?{their} next][!after_next?this one]",
    "ExtraCombat": "there is another combat phase after this phase[with_main?, then a main phase]",
    "ExtraSteps": "there is another {steps:steps} after this "
    "[after_phase?phase][!after_phase?step]",
    "Skip": "skip {their} next {what:step}[times?, {times:times}]",
    "EndTurn": "the turn ends",
    "EndCombat": "the combat phase ends",
    "SetDaytime": "it becomes {which}",
    "BecomeMonarch": "become the monarch",
    "DrawGame": "the game is a draw",
    "LoseMana": "lose all unspent mana[to?, which goes to {to}]",
    "ActivateForMana": "activate a mana ability of {sources}",
    "EndGame": "[win?win][!win?lose] the game",
    "EnterTapped": "it enters [tapped?un]tapped[attacking? and attacking]",
    "SetAmount": "the amount becomes {amount}",
    "AsWell": "as part of that event, also:{>addition}",
    "Substitute": "in place of those tokens:{>creation}",
    "Prevent": "prevent the damage[amount?, up to {amount}]",
    "Deflect": "the damage is dealt to {to} instead",
    "Replaceable": "{doer} will {deed:plain}[amount? {amount}], unless an effect replaces that:"
    "{>effect}",
    "Afterwards": "right afterwards[by_source?, for each source]:{>effect}",
    "ReplaceMana": "its mana of {replacing:mana} becomes one type out of {palette}"
    "[single?, and only one mana]",
}
TEMPLATES = _ABILITIES | _VALUES | _CHANGES | _EFFECTS
