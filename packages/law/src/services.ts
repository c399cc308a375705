import { defineRegistry, defineService, type Phrase } from '@applejack/core';
import type { WarrantKind } from './contract.ts';

/** Something that only the authorised may do. */
export type Power =
  | 'read-records'
  | 'issue-warrant'
  | 'revoke-warrant'
  | 'restrain'
  | 'unrestrain'
  | 'search'
  | 'confiscate'
  | 'handle-evidence'
  | 'jail'
  | 'release'
  | 'ram';

/** A character's wish to use a power. */
export interface PowerRequest {
  readonly characterId: string;
  readonly power: Power;
  /** Whom it is used on. For `ram` it is the door's owner. It is absent when there is nobody, or nobody yet. */
  readonly subjectId?: string;
  /** Only for `ram`. */
  readonly doorId?: string;
}

/**
 * Allows a request, denies it with a reason, or gives `undefined` to leave it to others. One denial
 * outweighs every `'allow'`. It is asked by commands and by views, never about a subject who does not
 * exist, and may only read.
 */
export type Authority = (request: PowerRequest) => 'allow' | { readonly deny: Phrase } | undefined;

/** Where plugins say who may use which power. While it is empty, nobody may. */
export const Authorities = defineRegistry<Authority>('law.authorities');

/** A warrant that is in force. */
export interface Warrant {
  readonly characterId: string;
  readonly kind: WarrantKind;
  readonly grounds: string;
  /** In world time. While it stands still, this is when it lapses if its subject stays away. */
  readonly endsAtMs: number;
  /** The time that it has left, while its subject's player is away and it stands still. Otherwise null. */
  readonly leftMs: number | null;
}

/**
 * The mechanisms of the law. They work for offline characters, and check neither authority nor
 * reach. `by` is the character to record as having done it.
 */
export interface Law {
  /** Why `Authorities` do not allow a request, or `undefined` if they do. */
  whyNot(request: PowerRequest): Phrase | undefined;

  warrantFor(characterId: string, kind: WarrantKind): Warrant | undefined;
  /** Every warrant in force, starting with those that are running. */
  warrants(): readonly Warrant[];
  /** It takes the place of any of the same kind. */
  issueWarrant(warrant: Omit<Warrant, 'endsAtMs' | 'leftMs'>, by?: string): void;
  revokeWarrant(characterId: string, kind: WarrantKind, by?: string): void;

  isRestrained(characterId: string): boolean;
  restrain(characterId: string, by?: string): void;
  unrestrain(characterId: string, by?: string): void;

  /** Moves a stack that a character carries, or part of it, to that character's evidence. */
  confiscate(stackId: string, options?: { readonly count?: number; readonly by?: string }): void;
  returnEvidence(characterId: string, by?: string): void;

  isJailed(characterId: string): boolean;
  /** `seconds` is from 1 to 1,000,000, and defaults to the setting. */
  jail(characterId: string, options?: { readonly seconds?: number; readonly by?: string }): void;
  release(characterId: string, by?: string): void;
}

export const Law = defineService<Law>('Law');
