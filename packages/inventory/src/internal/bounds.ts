import { Refusal, type JsonObject } from '@applejack/core';
import { MAX_COUNT } from '@applejack/items';
import { MAX_METADATA_DEPTH, MAX_METADATA_LENGTH, Metadata } from '../contract.ts';
import { InvalidCount, InvalidMetadata, InvalidReason } from './messages.ts';

/** The most slots in a container, and the most stacks that one action makes. */
export const MAX_SLOTS = 1000;

/** The most stacks in a container and its bags together. It bounds the cost of weighing one. */
export const MAX_NESTED_STACKS = 2000;

/** The most stacks that new items may bring a claim box to. The rest of its room is for what is given back. */
export const MAX_DELIVERED_STACKS = 1000;

/** How many bags may lie around a stack. */
export const MAX_BAG_DEPTH = 4;

const MAX_REASON_LENGTH = 200;

export function checkCount(count: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= MAX_COUNT) return;
  throw new Refusal(InvalidCount({ max: MAX_COUNT }));
}

export function checkReason(reason: unknown): void {
  if (typeof reason !== 'string') throw new TypeError('"reason" must be a string.');
  if (reason.trim() && reason.length <= MAX_REASON_LENGTH) return;
  throw new Refusal(InvalidReason({ max: MAX_REASON_LENGTH }));
}

/** A character's id in its place would read as an empty container. */
export function checkedContainerId(containerId: unknown): string {
  if (typeof containerId === 'string' && containerId.includes(':')) return containerId;
  throw new TypeError(
    `"containerId" must be a container's id, such as carriedId(characterId), not ${JSON.stringify(containerId)}.`,
  );
}

export function parseMetadata(metadata: JsonObject): JsonObject {
  const { data } = Metadata.safeParse(metadata);
  if (data) return data;
  throw new Refusal(InvalidMetadata({ length: MAX_METADATA_LENGTH, depth: MAX_METADATA_DEPTH }));
}
