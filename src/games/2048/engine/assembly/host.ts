/** The host's clock, in milliseconds. */
export declare function now(): f64;
