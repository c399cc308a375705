/** The client's sentences in Spanish, by their English. Model-translated. */
export const spanish: Readonly<Record<string, string>> = {};
