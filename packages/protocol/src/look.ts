import { Look } from '@applejack/characters/contract';

const { hairStyle, pose } = Look.shape;

/** A look as a client reads it. A later server may know more poses and hair styles. */
export const SentLook = Look.extend({
  hairStyle: hairStyle.catch('short'),
  pose: pose.catch(undefined),
});
