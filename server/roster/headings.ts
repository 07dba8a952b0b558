/** Finds a roster's header, which may lie under a title, and guesses what its columns mean. */
import { usualWidth, type Row } from '../tables/rows';
import { meaningSchema, type Mapping, type Meaning } from './columns';

const HEADER_WITHIN = 30;

/** As Canvas, Moodle and registrars write them. Of two in one file, the earlier is taken. */
const HEADINGS: Record<Meaning, string> = {
  name: `student name, full name, name, student, learner, learner name, display name, sortable name,
    participant, last name first name, last first, name last first, first name last name,
    first name surname, vollständiger name, vorname nachname, teilnehmer, studierende, nom complet,
    nom, étudiant, nombre completo, nombre, estudiante, alumno, nome completo, nome, aluno,
    studente, naam, volledige naam, cursist, namn, navn, фио, 姓名, 氏名`,
  firstName: `first name, given name, given names, forename, forenames, first, fname, vorname, prénom,
    nombres, primeiro nome, nome próprio, voornaam, förnamn, fornavn, etunimi, imię, имя, 名`,
  lastName: `last name, surname, family name, last, lname, nachname, familienname, nom de famille,
    apellidos, apellido, cognome, sobrenome, apelido, achternaam, efternamn, etternavn, efternavn,
    sukunimi, nazwisko, фамилия, 姓`,
  email: `email, email address, student email, primary email, university email, school email, mail,
    email adresse, mailadresse, adresse de courriel, adresse email, courriel, dirección de correo,
    correo electrónico, correo, indirizzo email, endereço de email, emailadres, epostadress, epost,
    sähköpostiosoite, adres email, адрес электронной почты, メールアドレス`,
  studentId: `sis user id, sis id, student id, student number, student no, student id number,
    id number, matriculation number, registration number, roll number, roll no, sid, matrikelnummer,
    matrikelnr, matrnr, id nummer, numéro d'identification, numéro étudiant, numéro d'étudiant,
    número de id, número de identificação, matrícula, matricola, codice identificativo,
    studentnummer, numer id, 学号, 学籍番号, id`,
  login: `sis login id, login id, login, username, netid, user id, anmeldename, benutzername,
    nom d'utilisateur, identifiant, nombre de usuario, usuario, gebruikersnaam`,
  lmsId: 'canvas id, canvas user id',
  section: `section, sections, section name, groups, group, group1, lab, tutorial, gruppen, gruppe,
    abschnitt, groupes, groupe, grupos, grupo, sección, gruppi, groepen, groep`,
};

/** Case, accents, spaces and punctuation do not count. */
function folded(heading: string): string {
  return heading
    .slice(0, 100)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const SPELLINGS = meaningSchema.options.map((meaning) => ({
  meaning,
  spellings: HEADINGS[meaning].split(',').map(folded),
}));

function mappingOfHeadings(cells: readonly string[]): Mapping {
  const headings = cells.map(folded);
  const mapping: Mapping = {};
  // Beside the columns from the institution's system, “ID” is Canvas's own.
  const isCanvas = cells.some((cell) => /(?<![a-z])sis(?![a-z])|^sis(user|login)/i.test(cell));
  if (isCanvas && headings.includes('id')) {
    mapping.lmsId = headings.indexOf('id');
    headings[mapping.lmsId] = '';
  }
  for (const { meaning, spellings } of SPELLINGS) {
    const column = spellings.map((each) => headings.indexOf(each)).find((at) => at >= 0);
    if (column !== undefined) mapping[meaning] = column;
  }
  // Beside “Vorname”, “Name” is the surname. Beside “Apellidos”, “Nombre” is the first name.
  const { name, ...parts } = mapping;
  const hasPart = parts.firstName !== undefined || parts.lastName !== undefined;
  return name !== undefined && hasPart ? { firstName: name, lastName: name, ...parts } : mapping;
}

function isAddress(cell: string | undefined): boolean {
  return cell?.includes('@') ?? false;
}

/** The row with the most headings that we know, if any has one. */
export function knownHeader(rows: readonly Row[]): Row | undefined {
  const scores = rows.slice(0, HEADER_WITHIN).map(({ cells }, index) => {
    if (cells.some(isAddress)) return 0;
    // “Student” all the way down a column is a role.
    const below = rows[index + 1]?.cells ?? [];
    const known = mappingOfHeadings(cells.map((cell, at) => (cell === below[at] ? '' : cell)));
    const count = Object.keys(known).length;
    // Of two that tie, the title is the narrower.
    return count && count + 1 - 1 / cells.filter(Boolean).length;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? rows[scores.indexOf(best)] : undefined;
}

/** Failing a known one, the first full row, unless that holds an address or a number. */
export function guessHeader(rows: readonly Row[]): Row | undefined {
  const filled = rows.slice(0, HEADER_WITHIN).map(({ cells }) => cells.filter(Boolean));
  const width = usualWidth(filled);
  const first = rows[filled.findIndex(({ length }) => length >= width)];
  const isData = width === 1 || first?.cells.some((cell) => isAddress(cell) || /^\d+$/.test(cell));
  return knownHeader(rows) ?? (isData ? undefined : first);
}

/** A column of addresses is known by what it holds, whatever its heading. */
export function guessMapping(header: Row | undefined, body: readonly Row[]): Mapping {
  const mapping = mappingOfHeadings(header?.cells ?? []);
  const taken = Object.values(mapping);
  const sample = body.slice(0, HEADER_WITHIN).map(({ cells }) => cells);
  const email = sample
    .find((cells) => cells.some(isAddress))
    ?.findIndex(
      (_, at) =>
        !taken.includes(at) &&
        sample.filter((cells) => isAddress(cells[at])).length > sample.length / 2,
    );
  return email === undefined || email < 0 ? mapping : { email, ...mapping };
}
