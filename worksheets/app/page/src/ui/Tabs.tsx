import type { ComponentChildren } from "preact";

export interface Tab<Name> {
  name: Name;
  label: string;
  /** A number beside the label, or a mark for a problem. */
  badge?: number | "!";
}

interface Props<Name> {
  id: string;
  label: string;
  tabs: Tab<Name>[];
  chosen: Name;
  onChoose: (name: Name) => void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Name extends string>({ id, label, tabs, chosen, onChoose }: Props<Name>) {
  const step = (event: KeyboardEvent, index: number) => {
    const next = tabs.at((index + (STEPS[event.key] ?? 0)) % tabs.length);
    if (!next || !(event.key in STEPS)) return;
    onChoose(next.name);
    document.getElementById(`${id}-${next.name}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {tabs.map(({ name, label, badge }, index) => (
        <button
          key={name}
          id={`${id}-${name}`}
          type="button"
          role="tab"
          aria-selected={name === chosen}
          aria-controls={id}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => onChoose(name)}
          onKeyDown={(event) => step(event, index)}
        >
          {label}
          {badge ? <span class={badge === "!" ? "badge alarm" : "badge"}>{badge}</span> : null}
        </button>
      ))}
    </div>
  );
}

interface PanelProps {
  id: string;
  chosen: string;
  class: string;
  children: ComponentChildren;
}

export function TabPanel({ id, chosen, class: look, children }: PanelProps) {
  return (
    <div id={id} class={look} role="tabpanel" aria-labelledby={`${id}-${chosen}`} tabIndex={0}>
      {children}
    </div>
  );
}
