/** The longest that the text in a character's field may be. */
export const MAX_FIELD_LENGTH = 1000;
