/** The fields that take a file. */
import { ClipboardPaste, FolderOpen, ImagePlus, X } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Bytes } from "../engine/messages";
import type { WordedProblem } from "../protocol";
import { runJob } from "../state/jobs";
import { arePastedPuzzles } from "../state/pastedPuzzles";
import { preparedPicture } from "../state/preparingPictures";
import { pasted, readFile } from "../state/readingFiles";
import { asText, pictureFilesIn } from "../state/values";
import { Button, FileButton } from "../ui/Button";
import { Problems } from "../ui/Messages";
import { PasteDialog } from "../ui/PasteDialog";
import { say } from "../words";
import type { Control } from "./control";

function SmallPicture({ data }: { data: Bytes }) {
  const address = useMemo(() => URL.createObjectURL(new Blob([data])), [data]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img src={address} alt="" />;
}

/** Shows the pictures that a list names, and lets the teacher add several at a time. */
export function PictureList({ field, value, onChange, files, onFile }: Control) {
  const [problems, setProblems] = useState<WordedProblem[]>([]);
  const names = pictureFilesIn(value);
  const take = (chosen: File[]) => {
    setProblems([]);
    void runJob(
      { doing: say("open.doing") },
      async (asking) => {
        for (const file of chosen) {
          if (field.box) onFile(await preparedPicture(await readFile(file), field.box, asking));
        }
      },
      setProblems,
    );
  };
  const remove = (name: string) => {
    const others = names.filter((other) => other !== name);
    onChange(others.length ? others : undefined);
  };
  return (
    <>
      {names.map((name) => (
        <div key={name} class="chosen-file">
          {files[name] && <SmallPicture data={files[name]} />}
          <span>{name}</span>
          <Button
            icon={X}
            look="quiet"
            label={say("file.remove", { file: name })}
            onClick={() => remove(name)}
          />
        </div>
      ))}
      <div class="row">
        <FileButton icon={ImagePlus} accept="image/*" multiple onFiles={take}>
          {say("file.choose_picture")}
        </FileButton>
      </div>
      <Problems of={problems} />
    </>
  );
}

export function FileChooser({ field, value, onChange, files, onFile, link }: Control) {
  const [problems, setProblems] = useState<WordedProblem[]>([]);
  const [isPasting, setPasting] = useState(false);
  const name = asText(value);
  const take = ([file]: [File, ...File[]]) => {
    setProblems([]);
    const titles = { doing: say("open.doing") };
    void runJob(
      titles,
      async (asking) => {
        const chosen = await readFile(file);
        onFile(field.box ? await preparedPicture(chosen, field.box, asking) : chosen);
      },
      setProblems,
    );
  };
  const data = files[name];
  const isPasted = arePastedPuzzles(name, data);
  const shownName = isPasted ? say("file.pasted") : name;
  return (
    <div class="stack" role="group" aria-labelledby={`${link.id.replace(/-own$/, "")}-label`}>
      {name && (
        <div class="chosen-file">
          {field.box && data && <SmallPicture data={data} />}
          <span>{shownName}</span>
          <Button
            icon={X}
            look="quiet"
            label={say("file.remove", { file: shownName })}
            onClick={() => onChange(undefined)}
          />
        </div>
      )}
      <div class="row">
        <FileButton
          icon={field.box ? ImagePlus : FolderOpen}
          accept={field.box && "image/*"}
          onFiles={take}
        >
          {say(field.box ? "file.choose_picture" : "file.choose")}
        </FileButton>
        {field.takesPuzzles && (
          <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>
            {say("file.paste")}
          </Button>
        )}
      </div>
      <Problems of={problems} />
      {isPasting && (
        <PasteDialog
          title={field.label}
          hint={say("file.paste_hint")}
          first={isPasted ? new TextDecoder().decode(data) : ""}
          onUse={(text) => {
            setPasting(false);
            onFile(pasted(say("file.pasted_puzzles"), text));
          }}
          onClose={() => setPasting(false)}
        />
      )}
    </div>
  );
}
