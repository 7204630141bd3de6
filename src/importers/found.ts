import type { Character } from "../fight/character.ts";
import type { Words } from "../fight/words.ts";

/** One character as read, with all that had to be assumed about it. */
export interface Found {
  character: Character;
  remarks: Words[];
}

export interface Reading {
  found: Found[];
  /** Each line that was not understood. */
  unread: string[];
}

export const UNNAMED = "Unnamed";
export const MOST_BLOCKS = 500;
