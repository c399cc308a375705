import { Queries, type ServiceResolver } from '@applejack/core';
import { BackupsQuery } from '@applejack/protocol';
import type { AutomaticBackups } from '../data/automatic-backups.ts';

export function serveBackups(services: ServiceResolver, backups: AutomaticBackups): void {
  services.getRequiredService(Queries).handle(BackupsQuery, () => backups.status());
}
