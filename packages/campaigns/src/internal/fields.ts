import { z } from 'zod';

const Words = (max: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(max)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'expected one line of text');

/** A campaign's name. */
export const CampaignName = Words(64).min(1);
/** What a session is called, what a roll is for, or why a track was changed. */
export const Note = Words(200);
/** What a game master adds to a session's log. */
export const Narration = Words(1000).min(1);
