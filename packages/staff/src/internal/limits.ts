/** The longest that a report, a reply or an announcement may be. */
export const MAX_TEXT_LENGTH = 500;

/** How many players, or reports, a page has. */
export const PAGE_SIZE = 20;
