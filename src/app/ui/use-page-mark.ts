import { useLayoutEffect } from 'react'

/**
 * Sets `data-MARK` on the page's root while a component is shown, for styles far from it.
 * `body:has(…)` would say the same, but has the whole page restyled whenever an element is added.
 */
export function usePageMark(mark: string, isOn = true): void {
  useLayoutEffect(() => {
    if (!isOn) return
    count(`data-${mark}`, 1)
    return () => count(`data-${mark}`, -1)
  }, [mark, isOn])
}

/** Two dialogs may be open at once. */
function count(attribute: string, step: number): void {
  const root = document.documentElement
  const shown = Number(root.getAttribute(attribute)) + step
  if (shown > 0) root.setAttribute(attribute, String(shown))
  else root.removeAttribute(attribute)
}
