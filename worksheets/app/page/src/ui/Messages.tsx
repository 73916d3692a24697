import { CircleAlert, Info } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface Props {
  of: { text: string }[];
  id?: string;
  children?: ComponentChildren;
}

export function Problems({ of, id, children }: Props) {
  if (!of.length) return null;
  return (
    <div class="message problem" id={id} role="alert">
      <Icon of={CircleAlert} />
      <div>
        {of.map(({ text }) => (
          <p key={text}>{text}</p>
        ))}
        {children}
      </div>
    </div>
  );
}

export function Notices({ of, children }: Props) {
  if (!of.length) return null;
  return (
    <div class="message" role="status">
      <Icon of={Info} />
      <div>
        {of.map(({ text }) => (
          <p key={text}>{text}</p>
        ))}
        {children}
      </div>
    </div>
  );
}
