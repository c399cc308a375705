import type { Scene } from '../troupe.ts';
import { billing, electing } from './civics.ts';
import { fighting } from './fights.ts';
import { banking, crafting, motoring, packing, shopping, smuggling, trading } from './goods.ts';
import { errand, holdUp, sightseeing } from './streets.ts';
import { improvise } from './improvise.ts';
import { travelling } from './journeys.ts';
import { dressing } from './looks.ts';
import { chatting, housekeeping, policing, storytelling, working } from './people.ts';
import { lodging } from './rooms.ts';
import { audit, farewell, moderation, scripts, supervising, visit } from './staff.ts';

/** One round. A scene that is listed twice is played twice. */
export const SCENES: readonly Scene[] = [
  ...[banking, crafting, fighting, motoring, packing, shopping, smuggling, trading],
  ...[chatting, housekeeping, lodging, policing, storytelling, working],
  ...[billing, electing],
  dressing,
  ...[errand, holdUp, sightseeing, travelling],
  ...[audit, farewell, moderation, scripts, supervising, visit],
  ...[improvise, improvise, improvise, improvise, improvise, packing],
];
