# Turns the --help of one command into its part of the man page. `command` is empty for the program itself.

function roff(text,    pieces, count, i) {
    count = split(text, pieces, "\\")
    text = pieces[1]
    for (i = 2; i <= count; i++) text = text "\\e" pieces[i]
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    return "\\&" text
}

NR == 1 { summary = roff($0); next }

/^Usage: / {
    usage = roff(substr($0, 8))
    if (command == "") print ".SH NAME\nwarcast \\- " substr(summary, 3) "\n.SH SYNOPSIS\n.B " usage "\n.SH OPTIONS"
    else print ".SS " roff("warcast " command) "\n" summary "\n.PP\n.B " usage
    next
}

/^(Arguments|Options|Everywhere|Commands|Example):$/ { section = $0; next }

# The program's own help groups the commands by who needs them.
/^Commands .*:$/ {
    if (section !~ /^Commands/) print ".SH OVERVIEW"
    section = $0
    print ".SS " roff(substr($0, 1, length($0) - 1))
    next
}

# The heading of a group of flags.
/^[^ ].*:$/ { section = $0; print ".PP\n" roff($0); next }
/^$/ { next }

# Each command has a part of its own, and the options that all share are told once.
section == "Commands:" || (section == "Everywhere:" && command != "") { next }

section == "Example:" { examples = examples roff(substr($0, 3)) "\n"; next }

# An option and then its meaning, which goes on the next line if the option is long.
/^  [^ ]/ {
    line = substr($0, 3)
    gap = match(line, /  +/)
    print ".TP\n.B " roff(gap ? substr(line, 1, gap - 1) : line)
    if (gap) print roff(substr(line, gap + RLENGTH))
    next
}

{ sub(/^ +/, ""); print roff($0) }

END {
    if (examples != "") print (command == "" ? ".SH EXAMPLES" : ".PP\nExample:") "\n.RS 4\n.EX\n" examples ".EE\n.RE"
    if (command == "") print ".SH COMMANDS"
}
