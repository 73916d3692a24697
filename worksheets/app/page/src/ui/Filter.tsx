import { Button } from "./Button";

interface Props {
  label: string;
  choices: { name: string; title: string }[];
  chosen: string;
  onChoose: (name: string) => void;
}

/** A row of buttons, one of which is pressed. */
export function Filter({ label, choices, chosen, onChoose }: Props) {
  return (
    <div class="filter" role="group" aria-label={label}>
      {choices.map(({ name, title }) => (
        <Button key={name} look="chip" pressed={name === chosen} onClick={() => onChoose(name)}>
          {title}
        </Button>
      ))}
    </div>
  );
}
