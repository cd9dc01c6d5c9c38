package org.gridarcade.cycles.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words for what went wrong with a file, since the JDK's messages often give only its path. */
public final class FileProblem {
    private FileProblem() {}

    public static String describe(IOException problem) {
        if (problem instanceof AccessDeniedException) {
            return "permission denied";
        } else if (problem instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (problem instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is not a folder";
        } else if (problem instanceof FileSystemException failure && failure.getReason() != null) {
            return failure.getReason();
        }
        return String.valueOf(problem.getMessage());
    }
}
