package org.gridarcade.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Turns any failure into one line on standard error, and exit code 2 for wrong usage or 1 for the rest. */
final class ErrorReporter implements IParameterExceptionHandler, IExecutionExceptionHandler {
    /** Messages quote what the user typed, which must not break the line or steer the terminal. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]+");

    private final PrintWriter err;

    ErrorReporter(PrintWriter err) {
        this.err = err;
    }

    @Override
    public int handleParseException(ParameterException failure, String[] args) {
        String command = failure.getCommandLine().getCommandSpec().qualifiedName();
        print(message(failure) + " (see '" + command + " --help')");
        return ExitCode.USAGE;
    }

    @Override
    public int handleExecutionException(Exception failure, CommandLine command, ParseResult parsed) {
        boolean meantForUser = failure instanceof IOException || failure instanceof UncheckedIOException;
        print(meantForUser ? message(failure) : "unexpected failure: " + failure);
        return ExitCode.SOFTWARE;
    }

    private static String message(Throwable failure) {
        // A wrapper with no message of its own repeats its cause, class name and all.
        Throwable cause = failure.getCause();
        if (cause != null && cause.toString().equals(failure.getMessage())) {
            return message(cause);
        }
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }

    private void print(String message) {
        err.println("arcade: " + UNPRINTABLE.matcher(message).replaceAll(" ").strip());
    }
}
