/** Both languages group digits by three. `Intl` would add a tenth to the command line's start. */
export function number(value: number): string {
  return String(Math.round(value * 1000) / 1000).replace(/\B(?=(?:\d{3})+(?!\d))/g, ',')
}

/** For English: `1 skill`, `1,200 skills`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${number(count)} ${count === 1 ? singular : plural}`
}

export function size(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`
  const [unit, value] = bytes < 1024 ** 2 ? ['KB', bytes / 1024] : ['MB', bytes / 1024 ** 2]
  return `${number(Math.round(value * 10) / 10)} ${unit}`
}

/** A count of tokens, marked when it is an estimate. */
export function tokenFigure(count: number, exact: boolean): string {
  return (exact ? '' : '≈') + number(count)
}

/** By the name that people know. GB18030 is the superset of GBK that Chinese Windows writes. */
export function encodingName(encoding: string): string {
  const usual: Record<string, string> = { gb18030: 'GBK', big5: 'Big5', shift_jis: 'Shift JIS' }
  return (
    usual[encoding] ??
    encoding
      .toUpperCase()
      .replace('WINDOWS', 'Windows')
      .replace(/[LB]E$/, '')
  )
}

/** An author's text, cut to fit in a title. */
export function brief(text: string): string {
  const characters = Array.from(text.slice(0, 200).replace(/\s+/g, ' '))
  return characters.length > 48 ? `${characters.slice(0, 47).join('')}…` : characters.join('')
}

/** The first three of a list that may hold thousands. */
export function firstFew(items: string[], separator: string): string {
  return [...items.slice(0, 3), ...(items.length > 3 ? ['…'] : [])].join(separator)
}

/** Of a text's first character, as in `U+00A0`. */
export function codePoint(text: string): string {
  return `U+${(text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`
}
