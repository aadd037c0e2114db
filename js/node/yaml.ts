// The YAML parser is a bundle of its own, since few answers need it and it is as large as all the rest.

export { parse } from "yaml";
