import { CircleAlert, Info } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface Props {
  of: { text: string }[];
  id?: string;
  children?: ComponentChildren;
}

function Message({ of, id, children, isProblem }: Props & { isProblem: boolean }) {
  if (!of.length) return null;
  return (
    <div class={isProblem ? "message problem" : "message"} id={id} role={isProblem ? "alert" : "status"}>
      <Icon of={isProblem ? CircleAlert : Info} />
      <div>
        {of.map(({ text }) => (
          <p key={text}>{text}</p>
        ))}
        {children}
      </div>
    </div>
  );
}

export const Problems = (props: Props) => <Message {...props} isProblem />;
export const Notices = (props: Props) => <Message {...props} isProblem={false} />;
