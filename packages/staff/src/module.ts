import { AccountsModule } from '@applejack/accounts';
import { CharactersModule, UnblockableCommands, syncCharacterData } from '@applejack/characters';
import { GameModule, type ServiceResolver } from '@applejack/core';
import { WorldModule } from '@applejack/world';
import { serveAnnouncements } from './internal/announcements.ts';
import { capPlayers } from './internal/cap.ts';
import { Deps } from './internal/deps.ts';
import { showHelp } from './internal/help-panel.ts';
import { returnData, serveMoves, serveSpectating } from './internal/moves.ts';
import { createOnlineList, showOnline } from './internal/online.ts';
import { showPlayer } from './internal/player-panel.ts';
import { handleReports, takeReports } from './internal/reports.ts';
import { StaffConfig } from './internal/settings.ts';
import { showStaffPanel } from './internal/staff-panel.ts';

/** The online list, teleports, spectating, reports, announcements and the player cap. */
export class StaffModule extends GameModule {
  static readonly id = 'staff';
  static readonly settings = StaffConfig;
  readonly name = 'Staff';
  override readonly dependsOn = [AccountsModule, CharactersModule, WorldModule];

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const findOnline = createOnlineList(deps);
    deps.registries.open(UnblockableCommands).add(StaffModule.id);
    capPlayers(deps);
    serveMoves(deps);
    serveSpectating(deps);
    serveAnnouncements(deps);
    takeReports(deps);
    handleReports(deps);
    showOnline(deps, findOnline);
    showStaffPanel(deps, findOnline);
    showPlayer(deps);
    showHelp(deps);
    syncCharacterData(services, returnData(deps));
  }
}
