/** Our own characters. The first of each pair or rule set carry the numbers of that rule set's worked example. */
const savage = (name, attributes, skills, edges = "") => {
  const [agility, smarts, spirit, strength, vigor] = attributes.split(" ");
  return `Name: ${name}\nWild Card\nAttributes: Agility ${agility}, Smarts ${smarts}, Spirit ${spirit}, Strength ${strength}, Vigor ${vigor}
Skills: ${skills}\nEdges: ${edges}\nWeapons: Katana`;
};

export const GORO = savage("Goro", "d6 d6 d4 d8 d6", "Battle d4, Fighting d6, Iaijutsu d6, Taunt d6", "Brawny, Brute");
export const HANA = savage("Hana", "d8 d6 d6 d6 d6", "Battle d6, Fighting d8, Iaijutsu d10", "Quick");
export const plain = (name) =>
  savage(
    name,
    "d6 d6 d6 d6 d6",
    "Athletics d6, Battle d6, Fighting d6, Healing d6, Iaijutsu d6, Persuasion d6, Taunt d6",
  );
export const BANDIT = plain("Bandit").replace("Wild Card", "Extra").replace("Katana", "Club (Str+d6)");

export const TETSU = `Name: Tetsu\nLevel 12; hp 101; Init +2\nAC 22 (flat-footed 20); Fort +12\nMelee: Katana +19/+14/+9 (1d10+8/19-20)
Abilities: Dex 14, Cha 12\nFeats: Quick Draw\nSkills: Iaijutsu Focus +16 (15 ranks), Sense Motive +8`;
export const KIKU = `Name: Kiku\nLevel 12; hp 82; Init +9\nAC 20 (flat-footed 16); Fort +8\nMelee: Katana +20/+15/+10 (1d10+5/19-20)
Abilities: Dex 16, Cha 14\nFeats: Quick Draw, Strike from the Void\nSkills: Iaijutsu Focus +19 (15 ranks), Sense Motive +14`;

export const swordsman = (name, abilities, maneuvers = "") => `Name: ${name}
Strength 3, Dexterity 3, Stamina 3, Manipulation 2, Perception 3, Wits 3\nAbilities: ${abilities}, Alertness 2, Dodge 1
Maneuvers: ${maneuvers}\nWeapons: Katana`;
export const KENJI = swordsman("Kenji", "Martial Swords 3", "Draw-Strike, Riposte");
export const MORI = swordsman("Mori", "Melee 3");

export const EXAMPLE_LUCK = `d4:4,1 d6:1  d6:4 d6:2
  d6:2 d6:4  d6:3 d6:1  d6:6,6,5 d6:6,5  d6:6,1 d6:4  d6:2,3
  9D 9S 4H Joker  d6:3 d6:2  d10:10,8 d6:6,5  d6:6,3 d6:5 d6:5
  d6:1 d6:1  d6:4 d6:2  d6:3,4,5  d6:5 d6:3`;
