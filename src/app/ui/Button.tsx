import clsx from 'clsx'
import { ChevronDown, type LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactElement } from 'react'
import styles from './Button.module.css'

interface Props extends ComponentProps<'button'> {
  variant?: 'outline' | 'primary' | 'quiet'
  icon?: LucideIcon
  /** Marks a button that opens a menu or a popover. */
  opens?: boolean
  /** In a narrow view, this icon takes the place of the words. */
  foldsTo?: LucideIcon
}

export function Button({
  variant = 'outline',
  icon: Icon,
  opens,
  foldsTo: Folded,
  className,
  children,
  ...rest
}: Props): ReactElement {
  return (
    <button
      type="button"
      className={clsx(styles.button, styles[variant], Folded && styles.folds, className)}
      {...rest}
    >
      {Folded && <Folded aria-hidden className={styles.folded} />}
      {Icon && <Icon aria-hidden />}
      {children !== undefined && <span className="truncate">{children}</span>}
      {opens && <ChevronDown aria-hidden className={styles.chevron} />}
    </button>
  )
}

interface IconProps extends Omit<Props, 'children'> {
  icon: LucideIcon
  label: string
}

export function IconButton({
  label,
  variant = 'quiet',
  className,
  ...rest
}: IconProps): ReactElement {
  return (
    <Button
      aria-label={label}
      title={label}
      variant={variant}
      className={clsx(styles.square, className)}
      {...rest}
    />
  )
}
