/** The lines between backticks, or inside a fence. */
export function codeLinesIn(markdown: string): string[] {
  return markdown
    .replace(/[ \t]*\\\r?\n\s*/g, ' ')
    .split(/`+/)
    .filter((_, index) => index % 2 === 1)
    .flatMap((text) => text.split(/\r?\n/))
}
