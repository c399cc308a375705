import type { CredentialStore } from '@applejack/accounts';
import type { Storage } from '@applejack/core/host';

/** One world's data, open for writing by this process alone. */
export interface Database {
  readonly storage: Storage;
  readonly credentials: CredentialStore;
  /** Takes a last checkpoint if anything was written. Call it after the kernel has stopped. */
  close(): Promise<void>;
  /** Closes after a start that failed. If that start made the database, it is removed again. */
  abandon(): Promise<void>;
}
