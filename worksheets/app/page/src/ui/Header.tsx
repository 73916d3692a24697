import { Languages } from "lucide";
import { pageData } from "../pageData";
import { chooseLanguage, lang, say } from "../words";
import { Icon } from "./Icon";

export function LanguageMenu() {
  return (
    <label class="language">
      <Icon of={Languages} />
      <select
        aria-label={say("language")}
        value={lang.value}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        {Object.entries(pageData.languages).map(([code, { name }]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Header({ current }: { current: "start" | "figures" }) {
  const link = (name: typeof current, address: string, label: string) => (
    <a href={address} aria-current={name === current ? "page" : undefined}>
      {label}
    </a>
  );
  return (
    <header class="bar site">
      <span class="wordmark">worksheets</span>
      <nav aria-label={say("navigation")}>
        {link("start", "#", say("start.sheets"))}
        {link("figures", "#figures", say("figures.title"))}
      </nav>
      <LanguageMenu />
    </header>
  );
}
