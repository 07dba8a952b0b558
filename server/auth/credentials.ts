/** Shared with the sign-up form, so this file imports nothing. */
export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;
export const MAX_NAME_LENGTH = 100;
export const MAX_EMAIL_LENGTH = 254;
