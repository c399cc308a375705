/** Undoes a registration early. Calling it again does nothing. */
export type Release = () => void;
