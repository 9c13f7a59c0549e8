/** What the command needs of the world around it, so that a test can stand in for it. */
export interface Terminal {
  out(text: string): void
  error(text: string): void
  env: Record<string, string | undefined>
  isTTY: boolean
  version: string
  /** The program of a second thread. Without it there is only one. */
  secondThread?: URL
}

export function wantsColour({ env, isTTY }: Terminal): boolean {
  if (env.NO_COLOR) return false
  if (env.FORCE_COLOR) return !['0', 'false'].includes(env.FORCE_COLOR)
  return isTTY && env.TERM !== 'dumb'
}

/** Shows the characters that a terminal would obey: with them a skill could rewrite the screen. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, escaped)
}

/** JSON escapes the ASCII control characters by itself, and leaves these. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\p{Bidi_Control}]/gu, escaped)
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}
