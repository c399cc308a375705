import { z } from 'zod';

export const MAX_NAME_LENGTH = 64;
export const MAX_NOTE_LENGTH = 200;
export const MAX_NARRATION_LENGTH = 1000;

const Words = (max: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(max)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'expected one line of text');

/** A campaign's name. */
export const CampaignName = Words(MAX_NAME_LENGTH).min(1);
/** What a session is called, what a roll is for, or why a track was changed. */
export const Note = Words(MAX_NOTE_LENGTH);
/** What a game master adds to a session's log. */
export const Narration = Words(MAX_NARRATION_LENGTH).min(1);
