package org.fomsmith.dynamic.internal.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;

/** Gives a text a URL, as RTIs take FOM modules by that. */
final class MemoryUrl extends URLStreamHandler {
    private final String text;

    private MemoryUrl(String text) {
        this.text = text;
    }

    static URL of(String fileName, String text) {
        try {
            return new URL("fomsmith", "", -1, "/" + fileName, new MemoryUrl(text));
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected URLConnection openConnection(URL source) {
        return new URLConnection(source) {
            @Override
            public void connect() {}

            @Override
            public InputStream getInputStream() {
                return new ByteArrayInputStream(text.getBytes(UTF_8));
            }
        };
    }
}
