// The words whose grammar is known. A name made of any others is left as it is written.
import { pluralOf } from "./plurals";

const BEASTS = `acolyte adventurer angel ant ape apprentice archer assassin baboon bandit banshee basilisk
bat bear beast beetle berserker bird boar boggart brigand bugbear bull cat caver centaur centipede cherub
chimera cobra cockatrice crab crawler creature crocodile crow cultist cyclops dealer demon devil dog
doppelganger dragon drake druid dryad dwarf eel elemental elf embalmer ettin explorer frog fungus gaoler
gargoyle ghast ghost ghoul giant gnoll gnome goat goblin golem gorgon griffon grub guard guardian hag
halfling harpy hawk healer hermit hobgoblin horse hound hydra hyena imp jackal jelly jumper knight knocker
kobold leech lich lion lizard lizardman locust lurker mage maggot man manticore medusa mercenary merchant
mimic miner minotaur monk monster moth mourner mouse mummy necromancer newt ogre ooze orc owl owlbear panther
peasant phantom pilgrim pirate priest prisoner prospector rat revenant robber salamander satyr scarab scholar
scorpion scout serpent shade shadow shaman shark skeleton slime slug smuggler snake soldier sorcerer spearman
specter spectre spider spirit sprite stirge swarm thief thug tiger toad treant troglodyte troll undertaker
unicorn vampire viper warrior wasp weasel wererat werewolf wight witch wizard wolf worm wraith wyrm wyvern
yeti zombie`;

const THINGS = `altar amulet antidote arch archway arrow axe bag banner barrel basin bed bell belt birdcage blade
blowhole board bolt bone book boot bottle boulder bow bowl box bracelet brazier brooch bucket bundle burst
cache cage cairn candle carpet cart case cask casket cauldron censer chain chair chalice chart chest circle
circlet cloak cloud club coffin coin corpse crack crate crossbow crown crystal cube cup curtain dagger dart
deadfall diamond dish door doorway egg emerald explosion feature figurine fireball flagstone flail flask
floor foe font fountain gap gate gauntlet gem geode glove goblet gong gourd grille halberd hammer hand
handprint hatch helm helmet hoard hole horn hourglass house idol jar javelin jet jewel key knife ladder lamp
lantern lectern letter lever locket longsword mace manacle map mask mirror missile mural mushroom necklace
needle net obelisk offering opening orb organ pack painting pan party pearl pedestal pendant pile pillar pit
pocket pool portcullis potion pouch purse quiver register relic ring robe rock rockfall rod root rope ruby
rune sack sapphire sarcophagus satchel sceptre scroll shield shirt shortsword shower shrine signet skull slab snare
spear spellbook spike spoon spore spray spring staff stalactite statue statuette stone strongbox sword table
talisman tapestry throne thunderstone toadstool tome torch trap trapdoor trinket tripwire tube urn vase vein vial wand
weapon web well whetstone`;

/** These two have the words of the built-in treasures' other names. */
const FINDS = `agate amphora band basket bedroll bust canister canteen cashbox cluster coffer collection
cruet crust dowry dress effigy fee fistful flake fortune garnet gift grain handful haversack heap heirloom
jug keepsake kit kitbag knapsack legacy lockbox lode lump moonstone nodule nugget opal outcrop parcel phial
pinch portion portrait pot ransom reliquary sample seam shawl sieve stack stash stocking store streak string
thread tin tithe tonic trail tray tribute trophy trunk wallet waterskin`;

const OWNERS = `apothecary astronomer beggar climber deserter digger ferryman gambler gravedigger guide heir
herbalist jeweller miser noble pallbearer paymaster pedlar physician scribe sexton student surgeon temple
tutor warlord`;

/** With capitals, these make a proper name, as in "King Rat". */
const TITLES = "abbess bishop captain chief king lady lord mother prince queen widow";

const UNCOUNTED = `acid air ale amber armor armour balm blood brass bread chainmail chalk contraband dust fire
gas glass gold incense jewellery jewelry mold money moss mould oil poison quartz quicklime salve silver
treasure venom water wax wine`;

const PEOPLES = "folk lizardfolk merfolk undead";

/** They stand before a noun, or after "of". Alone, they could be anything. */
const DESCRIBING = `abandoned acidic ancient angry animated armored armoured ash bad banded barrow battle bearded beaten
bent black blind bloody blue bright broken bronze brown burial buried burning carrion carved cave cedar claim
clay collapsing copper cracked crawling crushing cursed damp dark dead death deep dented dire drowned dusty
dwarven elder elven empty enchanted evil fallen falling family fat feral ferry fiery fine flaming flesh flying
forest forgotten frost frozen funeral game gelatinous gilded glittering glowing golden grave gray great
greater green grey healing heavy hell hidden hill hollow holy huge hungry ice invisibility iron ivory jade
jeweled jewelled knotted lake large lead leather lesser lidded lightning living locked loose lost low mad
magic magical mail marble mineral monstrous mouldy mountain muddy narrow ochre old one-eyed ore ornate padded
painted pale pendulum plate poisoned poisonous polished poor protection purple rabid red rich rolling rotting
rough royal runed rust rusted rusty sacred savage scalding scattered scything sea sealed sealing secret sewer short
silk silver-hilted skeletal sleeping sluice small smoke speaking spectral spiked spilt spitting split star steel
stoppered storm strange strength swamp swinging tarnished tarred tiny tomb torn toxic tunnel uncut
venom-tipped venomous violet votive war wayside weeping white wild winged winter wooden yellow young`;

export type WordKind = "singular" | "title" | "plural" | "people" | "uncounted" | "describing";

const kinds = new Map<string, WordKind>();

/** Left until a name is first met, so that the plugin loads no slower. */
function learn(): void {
  const add = (kind: WordKind, words: string, form: (word: string) => string = String): void =>
    words.split(/\s+/).forEach((word) => kinds.set(form(word), kind));
  const nouns = `${BEASTS} ${THINGS} ${FINDS} ${OWNERS}`;
  add("plural", `${nouns} ${TITLES}`, pluralOf);
  add("plural", "belongings goods riches savings takings valuables winnings");
  add("singular", nouns);
  add("title", TITLES);
  add("uncounted", UNCOUNTED);
  add("people", PEOPLES);
  add("describing", DESCRIBING);
}

export function kindOfWord(word: string): WordKind | undefined {
  if (kinds.size === 0) learn();
  return kinds.get(word.toLowerCase());
}
